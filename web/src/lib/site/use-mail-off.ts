import { useSite } from './use-site';

/** Returns true once the site is known to have no mail server. */
export function useIsMailOff(): boolean {
  return useSite()?.sendsMail === false;
}
