import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { Row } from '../../../ui/layout/layout';
import { LinkedText } from '../../../ui/layout/linked-text';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { SessionDetailFragment } from '../session.generated';
import CompleteSessionButton from './complete-session';
import { useSeatedCharacterQuery } from './completion.generated';

export function Recap({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('hosting');
  const { data } = useSeatedCharacterQuery({
    variables: { id: session.id },
    skip: !session.viewerSeat,
  });
  const character = data?.gameSession?.viewerSeat?.character;
  const awarded = session.seats.filter((seat) => seat.experienceAwarded !== null);
  return (
    <TitledPanel title={t('recap.title')}>
      <Typography sx={{ whiteSpace: 'pre-wrap', maxWidth: '70ch' }}>
        <LinkedText text={session.recap || t('recap.none')} />
      </Typography>
      <div>
        {awarded.map(({ id, characterName: name, experienceAwarded: experience }) => (
          <Typography key={id} color="textSecondary">
            {t('complete.awarded', { name, experience })}
          </Typography>
        ))}
      </div>
      <Row>
        {character && (
          <Button variant="contained" href={urls.character(character.id)}>
            {t('recap.openSheet')}
          </Button>
        )}
        {session.viewerIsGameMaster && <CompleteSessionButton session={session} />}
      </Row>
    </TitledPanel>
  );
}
