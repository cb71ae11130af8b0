import { withoutInvisible } from '../../../../rules/text';

/** Only Discord's own URLs are accepted, so a user cannot make the server call another host. */
const WEBHOOK_ADDRESS =
  /^(?<path>https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/\d{1,25}\/[\w-]{1,200})\/?(?:\?(?<query>[\w=&]{0,100}))?$/;

const KNOWN_PARAMETER = /^(wait=(true|false)|thread_id=\d{1,25})$/;

/** Returns a pasted webhook address in the form that is stored, or null if it is not one. */
export function parseWebhookAddress(typed: string): string | null {
  const { path, query = '' } = WEBHOOK_ADDRESS.exec(withoutInvisible(typed).trim())?.groups ?? {};
  const parameters = query.split('&').filter(Boolean);
  if (!path || !parameters.every((parameter) => KNOWN_PARAMETER.test(parameter))) return null;
  const thread = parameters.find((parameter) => parameter.startsWith('thread_id='));
  return thread ? `${path}?${thread}` : path;
}
