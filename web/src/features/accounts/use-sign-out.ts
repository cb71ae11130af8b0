import type { Failure } from '../../lib/actions/failures';
import { useAction } from '../../lib/actions/use-action';
import { urls } from '../../lib/navigation/urls';
import { mayLeavePage } from '../../lib/navigation/use-unsaved-warning';
import { leaveAfterSignOut } from '../../lib/viewer/page-user';
import { useSignOutMutation } from './accounts.generated';

export function useSignOut(): { signOut: () => void; pending: boolean; failures: Failure[] } {
  const [signOut] = useSignOutMutation();
  const { run, pending, failures } = useAction();
  const onSuccess = (): void => leaveAfterSignOut(urls.home);
  return { signOut: () => void (mayLeavePage() && run(signOut, { onSuccess })), pending, failures };
}
