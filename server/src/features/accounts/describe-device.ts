import Bowser from 'bowser';
import type { SignInEntity } from './sign-in.entity';

const MAX_USER_AGENT = 400;
const MAX_NAME = 40;

/** Keeps only the browser's and the system's names, because the full header can track a user. */
export function describeDevice(
  userAgent: string | undefined,
): Pick<SignInEntity, 'browser' | 'system'> {
  const parsed = userAgent ? Bowser.parse(userAgent.slice(0, MAX_USER_AGENT)) : undefined;
  const truncate = (name: string | undefined): string | null => name?.slice(0, MAX_NAME) || null;
  return { browser: truncate(parsed?.browser.name), system: truncate(parsed?.os.name) };
}
