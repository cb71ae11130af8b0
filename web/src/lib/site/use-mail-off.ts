import { useSite } from './use-site';

/** True once it is known that this site has no mail server. */
export function useIsMailOff(): boolean {
  return useSite()?.sendsMail === false;
}
