import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { DataSource } from 'typeorm';
import type { StatementCounter } from '../../platform/database/statement-counter';
import { faults } from '../../platform/graphql/present-error';
import { refusedMail, retriedJobs } from '../../platform/jobs/job-failures';

export const WEB_VITALS = ['CLS', 'FCP', 'INP', 'LCP', 'TTFB'] as const;
export type WebVital = (typeof WEB_VITALS)[number];

/** One process's Prometheus metrics. Clients cannot invent labels, so the series stay bounded. */
export class Metrics {
  readonly registry = new Registry();

  private readonly requests = new Histogram({
    name: 'cotton_tree_http_request_seconds',
    help: 'How long requests took.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [this.registry],
  });

  // The buckets of the next two histograms include each vital's "good" and "poor" thresholds.
  private readonly timings = new Histogram({
    name: 'cotton_tree_web_vital_seconds',
    help: 'FCP, INP, LCP and TTFB, as browsers report them.',
    labelNames: ['vital'],
    buckets: [0.1, 0.2, 0.5, 0.8, 1.8, 2.5, 3, 4, 8],
    registers: [this.registry],
  });

  private readonly layoutShifts = new Histogram({
    name: 'cotton_tree_web_vital_layout_shift',
    help: 'CLS, as browsers report it.',
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1],
    registers: [this.registry],
  });

  constructor(db: DataSource, countSockets: () => number) {
    collectDefaultMetrics({ register: this.registry });
    new Gauge({
      name: 'cotton_tree_sockets',
      help: 'Open WebSockets.',
      registers: [this.registry],
      collect() {
        this.set(countSockets());
      },
    });
    this.exposeCounter(
      'cotton_tree_sql_statements_total',
      'SQL statements sent.',
      db.logger as StatementCounter,
    );
    this.exposeCounter(
      'cotton_tree_faults_total',
      'Unexpected errors and database outages met.',
      faults,
    );
    this.exposeCounter(
      'cotton_tree_mail_refused_total',
      'Messages that the mail server refused for good.',
      refusedMail,
    );
    this.exposeCounter(
      'cotton_tree_job_retries_total',
      'Attempts at mail or Discord posts that failed, and are retried.',
      retriedJobs,
    );
  }

  private exposeCounter(name: string, help: string, source: { count: number }): void {
    new Counter({
      name,
      help,
      registers: [this.registry],
      collect() {
        this.reset();
        this.inc(source.count);
      },
    });
  }

  observeRequest(route: string, status: number, milliseconds: number): void {
    this.requests.observe({ route, status }, milliseconds / 1000);
  }

  /** `value` is in the web-vitals library's units: milliseconds, except for CLS. */
  observeWebVital(vital: WebVital, value: number): void {
    if (vital === 'CLS') this.layoutShifts.observe(value);
    else this.timings.observe({ vital }, value / 1000);
  }
}
