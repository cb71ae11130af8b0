import { useLocation, useNavigate } from 'react-router-dom';
import type { Failure } from '../../../lib/actions/failures';
import { useAction } from '../../../lib/actions/use-action';
import type { AfterWizardState, WizardState } from '../../../lib/navigation/navigation-state';
import { safeReturnPath, urls } from '../../../lib/navigation/urls';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import type { Draft } from './draft';
import { useCreateCharacterMutation } from './wizard.generated';

interface CreateCharacter {
  create: (draft: Draft) => Promise<void>;
  pending: boolean;
  failures: Failure[];
}

/** Saves a draft, then goes to the return path that the wizard was opened with, or the dashboard. */
export function useCreateCharacter(onSaved: () => Promise<void>): CreateCharacter {
  const navigate = useNavigate();
  const opening = useLocation().state as WizardState | null;
  const { run, pending, failures, succeeded } = useAction();
  const viewer = useSignedInViewer();
  const [createCharacter] = useCreateCharacterMutation({
    // Otherwise the dashboard would first show the cached list, without the new character.
    update: (cache) => cache.evict({ id: cache.identify(viewer), fieldName: 'characters' }),
  });

  const create = ({ step: _step, ...input }: Draft): Promise<void> =>
    run(() => createCharacter({ variables: { input } }), {
      async onSuccess({ character }) {
        await onSaved();
        const state: AfterWizardState = { newCharacterId: character?.id };
        return navigate(safeReturnPath(opening?.returnTo) ?? urls.dashboard(), {
          state,
          replace: true,
        });
      },
    });

  return { create, pending: pending || succeeded, failures };
}
