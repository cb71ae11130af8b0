// The server adds this script to a page only where the operator collects metrics.
import { onCLS, onFCP, onINP, onLCP, onTTFB, type Metric } from 'web-vitals';

/** Sends only the metric's name and value, and nothing about the page or the user. */
function send({ name, value }: Metric): void {
  const body = new Blob([JSON.stringify({ name, value })], { type: 'application/json' });
  navigator.sendBeacon('/vitals', body);
}

for (const watch of [onCLS, onFCP, onINP, onLCP, onTTFB]) watch(send);
