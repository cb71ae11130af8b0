import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { GameSessionStatus } from '../../../../../rules/game-sessions';
import type { Failure } from '../../../lib/failures';
import { urls } from '../../../lib/urls';
import { useAction, type Mutate, type Payload } from '../../../lib/use-action';
import { ViewerDocument } from '../../../lib/viewer/viewer.generated';
import { useUpdateSessionMutation } from '../session.generated';
import {
  useDeleteSessionMutation,
  useJoinSessionMutation,
  useLeaveSessionMutation,
  useRemovePlayerMutation,
} from './detail.generated';

type Attempt = 'join' | 'leave' | 'delete' | 'change';

export interface SessionActions {
  pending: boolean;
  error: { message: string; detail: string } | null;
  clearError: () => void;
  join: (characterId: string) => Promise<void>;
  leave: () => Promise<void>;
  removePlayer: (playerId: string) => Promise<void>;
  setStatus: (status: GameSessionStatus) => Promise<void>;
  deleteSession: () => Promise<void>;
}

/**
 * Everything that the session page can do. `resync` follows each change, because a mutation's
 * answer can arrive after a newer event and would otherwise leave its older roster on screen.
 */
export function useSessionActions(id: string, resync: () => void): SessionActions {
  const { t } = useTranslation('sessions');
  const navigate = useNavigate();
  const { run, pending } = useAction();
  const [error, setError] = useState<SessionActions['error']>(null);
  // Joining confirms the viewer's display name.
  const [join] = useJoinSessionMutation({ refetchQueries: [ViewerDocument] });
  const [leave] = useLeaveSessionMutation();
  const [removePlayer] = useRemovePlayerMutation();
  const [update] = useUpdateSessionMutation();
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
    join: (characterId) => act('join', () => join({ variables: { id, characterId } })),
    leave: () =>
      act(
        'leave',
        () => leave({ variables: { id } }),
        ({ gameSession }) => (gameSession ? resync() : backToSessions()),
      ),
    removePlayer: (playerId) => act('change', () => removePlayer({ variables: { id, playerId } })),
    setStatus: (status) => act('change', () => update({ variables: { id, input: { status } } })),
    deleteSession: () => act('delete', () => deleteSession({ variables: { id } }), backToSessions),
  };
}
