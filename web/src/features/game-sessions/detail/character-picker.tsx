import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import type { WizardState } from '../../../lib/navigation-state';
import { urls } from '../../../lib/urls';
import { ChoiceCard } from '../../../ui/choice-card';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { ClassEmblem } from '../../../ui/emblem';
import { LoadError } from '../../../ui/load-error';
import { Loading } from '../../../ui/loading';
import { usePickableCharactersQuery } from './detail.generated';

interface CharacterPickerProps {
  preferredId?: string;
  pending: boolean;
  onPick: (characterId: string) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

export function CharacterPicker({
  preferredId,
  pending,
  onPick,
  onClose,
  children,
}: CharacterPickerProps): ReactNode {
  const { t } = useTranslation('sessions');
  const { pathname } = useLocation();
  const { data, error, refetch } = usePickableCharactersQuery({ fetchPolicy: 'no-cache' });
  const [chosenId, setChosenId] = useState(preferredId);
  const characters = data?.viewer?.characters?.nodes;
  const chosen = characters?.find(({ id }) => id === chosenId) ?? characters?.[0];

  if (characters?.length === 0) {
    const state: WizardState = { returnTo: pathname, message: t('join.needCharacter') };
    return <Navigate to={urls.createCharacter} state={state} />;
  }

  return (
    <ConfirmDialog
      title={t('join.title')}
      confirmLabel={t('join.confirm')}
      destructive={false}
      pending={pending}
      disabled={!chosen}
      onConfirm={async () => chosen && onPick(chosen.id)}
      onClose={onClose}
    >
      {!characters &&
        (data || error ? <LoadError title={t('join.loadFailed')} retry={refetch} /> : <Loading />)}
      <Stack role="radiogroup" aria-label={t('join.title')} spacing={1}>
        {characters?.map(({ id, name, emblem, className, level }) => (
          <ChoiceCard
            key={id}
            group="character"
            title={name}
            picture={<ClassEmblem name={emblem} size={40} />}
            checked={id === chosen?.id}
            onChange={() => setChosenId(id)}
          >
            {t('roster.character', { class: className, level })}
          </ChoiceCard>
        ))}
      </Stack>
      {children}
    </ConfirmDialog>
  );
}
