import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Failure } from '../../../lib/actions/failures';
import type { PageActions } from '../../../lib/actions/page-actions';
import { useAction, type Mutate, type Payload } from '../../../lib/actions/use-action';
import { urls } from '../../../lib/navigation/urls';
import { ViewerDocument } from '../../../lib/viewer/viewer.generated';
import {
  useJoinSessionMutation,
  useLeaveSessionMutation,
  useJoinWaitlistMutation,
} from './roster.generated';
import { useDeleteSessionMutation, type SessionDetailFragment } from '../session.generated';

type Attempt = 'join' | 'leave' | 'delete' | 'change';

export interface SessionActions extends PageActions {
  error: { message: string; detail: string } | null;
  clearError: () => void;
  join: (characterId: string, options: { willWait: boolean }) => Promise<void>;
  leave: (andFollowing: boolean) => Promise<void>;
  deleteSession: (andFollowing: boolean) => Promise<void>;
}

/** Each part of the session page receives these props. */
export interface SessionProps {
  session: SessionDetailFragment;
  actions: SessionActions;
}

/**
 * Provides the session page's mutations. Each is followed by `resync`, because its response can
 * arrive after a newer live event and put an older roster on screen.
 */
export function useSessionActions(id: string, resync: () => void): SessionActions {
  const { t } = useTranslation('sessions');
  const navigate = useNavigate();
  const { run, pending } = useAction();
  const [error, setError] = useState<SessionActions['error']>(null);
  // Joining confirms the viewer's display name.
  const [join] = useJoinSessionMutation({ refetchQueries: [ViewerDocument] });
  const [leave] = useLeaveSessionMutation();
  const [wait] = useJoinWaitlistMutation({ refetchQueries: [ViewerDocument] });
  const [deleteSession] = useDeleteSessionMutation();

  function explain(attempt: Attempt, failures: Failure[]): string {
    const isDenied = failures.some(({ code }) => code === 'FORBIDDEN');
    if (isDenied && (attempt === 'join' || attempt === 'leave'))
      return t(`error.denied.${attempt}`);
    return t('error.reason', { reason: failures.map(({ text }) => text).join(' ') });
  }

  function act<Result extends Payload>(
    attempt: Attempt,
    mutate: Mutate<Result>,
    onSuccess: (result: Result) => unknown = resync,
  ): Promise<void> {
    setError(null);
    return run(mutate, {
      onSuccess,
      onFailure: (failures) =>
        setError({ message: t(`error.failed.${attempt}`), detail: explain(attempt, failures) }),
    });
  }

  const backToSessions = (): unknown => navigate(urls.dashboard('sessions'), { replace: true });

  return {
    pending,
    error,
    clearError: () => setError(null),
    resync,
    change: (mutate) => act('change', mutate),
    join: (characterId, { willWait }) =>
      act('join', () => (willWait ? wait : join)({ variables: { id, characterId } })),
    leave: (andFollowing) =>
      act(
        'leave',
        () => leave({ variables: { id, andFollowing } }),
        ({ gameSession }) => (gameSession ? resync() : backToSessions()),
      ),
    deleteSession: (andFollowing) =>
      act('delete', () => deleteSession({ variables: { id, andFollowing } }), backToSessions),
  };
}
