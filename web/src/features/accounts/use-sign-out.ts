import type { Failure } from '../../lib/failures';
import { urls } from '../../lib/urls';
import { useAction } from '../../lib/use-action';
import { leaveSignedOut } from '../../lib/viewer/page-user';
import { useSignOutMutation } from './accounts.generated';

export function useSignOut(): { signOut: () => void; pending: boolean; failures: Failure[] } {
  const [signOut] = useSignOutMutation();
  const { run, pending, failures } = useAction();
  const onSuccess = (): void => leaveSignedOut(urls.home);
  return { signOut: () => void run(signOut, { onSuccess }), pending, failures };
}
