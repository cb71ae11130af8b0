import type { Failure } from '../../lib/failures';
import { urls } from '../../lib/urls';
import { useAction } from '../../lib/use-action';
import { useSignOutMutation } from './accounts.generated';

export function useSignOut(): { signOut: () => void; failures: Failure[] } {
  const [signOut] = useSignOutMutation();
  const { run, failures } = useAction();
  // A full page load, so that nothing of this user's stays in memory for the next.
  const onSuccess = (): void => window.location.assign(urls.home);
  return { signOut: () => void run(signOut, { onSuccess }), failures };
}
