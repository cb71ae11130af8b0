import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { admitsLevel } from '../../../../../rules/seating';
import type { WizardState } from '../../../lib/navigation/navigation-state';
import { urls } from '../../../lib/navigation/urls';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { ChoiceCard } from '../../../ui/forms/choice-card';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { ClassEmblem } from '../../../ui/game/emblem';
import type { SessionDetailFragment } from '../session.generated';
import { MissingSkills } from './missing-skills';
import { usePickableCharactersQuery } from './roster.generated';

interface CharacterPickerProps {
  session: SessionDetailFragment;
  confirmLabel: string;
  preferredId?: string;
  pending: boolean;
  onPick: (characterId: string) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

export function CharacterPicker({
  session,
  confirmLabel,
  preferredId,
  pending,
  onPick,
  onClose,
  children,
}: CharacterPickerProps): ReactNode {
  const { t } = useTranslation(['sessions', 'errors']);
  const clock = useViewerClock();
  const { pathname } = useLocation();
  const { data, error, refetch } = usePickableCharactersQuery({
    variables: { id: session.id },
    fetchPolicy: 'no-cache',
  });
  const [chosenId, setChosenId] = useState(preferredId);
  const characters = data?.viewer?.characters?.nodes;
  const chosen =
    characters?.find(({ id }) => id === chosenId) ??
    characters?.find(({ level }) => admitsLevel(session, level)) ??
    characters?.[0];
  const fits = chosen !== undefined && admitsLevel(session, chosen.level);
  const missing = new Set(session.missingSkills.map(({ name }) => name));

  if (characters?.length === 0) {
    const state: WizardState = { returnTo: pathname, message: t('join.needCharacter') };
    // The wizard returns here by replacing its own entry, so Back never meets either twice.
    return <Navigate to={urls.createCharacter} state={state} replace />;
  }

  return (
    <ConfirmDialog
      title={t('join.title')}
      confirmLabel={confirmLabel}
      destructive={false}
      pending={pending}
      disabled={!fits}
      onConfirm={async () => chosen && onPick(chosen.id)}
      onClose={onClose}
    >
      {!characters && (
        <QueryPlaceholder query={{ error, refetch }} failedTitle={t('join.loadFailed')} />
      )}
      {data?.gameSession?.viewerClashes.map(({ id, title, scheduledAt }) => (
        <Alert key={id} severity="warning">
          {t('join.clash', { title, time: clock.format(scheduledAt) })}
        </Alert>
      ))}
      {session.seats.length > 0 && <MissingSkills session={session} />}
      <Stack role="radiogroup" aria-label={t('join.title')} spacing={1}>
        {characters?.map(({ id, name, emblem, className, level, skills }) => (
          <ChoiceCard
            key={id}
            group="character"
            title={name}
            picture={<ClassEmblem name={emblem} size={40} />}
            checked={id === chosen?.id}
            onChange={() => setChosenId(id)}
          >
            {t('roster.character', { class: className, level })}
            <NewSkills
              names={skills.map((skill) => skill.name).filter((skill) => missing.has(skill))}
            />
          </ChoiceCard>
        ))}
      </Stack>
      {chosen && !fits && (
        <Alert severity="error">
          {t('errors:levelOutOfRange', { min: session.minLevel, max: session.maxLevel })}
        </Alert>
      )}
      {children}
    </ConfirmDialog>
  );
}

function NewSkills({ names }: { names: string[] }): ReactNode {
  const { t } = useTranslation('sessions');
  if (names.length === 0) return null;
  return (
    <Box component="span" sx={{ display: 'block', color: 'success.main' }}>
      {t('join.brings', { skills: names.join(', ') })}
    </Box>
  );
}
