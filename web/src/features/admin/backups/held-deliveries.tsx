import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { localeOf } from '../../../lib/i18n/locale';
import { formatDateTime } from '../../../lib/time/dates';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { Fact, Facts } from '../../../ui/layout/facts';
import { Row } from '../../../ui/layout/layout';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useReleaseHeldDeliveriesMutation, type HeldDeliveriesFragment } from './backups.generated';

interface HeldDeliveriesProps {
  held: HeldDeliveriesFragment;
  onReleased: () => unknown;
}

export function HeldDeliveries({ held, onReleased }: HeldDeliveriesProps): ReactNode {
  const { t, i18n } = useTranslation('backups');
  const [release] = useReleaseHeldDeliveriesMutation();
  const [choice, setChoice] = useState<'release' | 'discard' | null>(null);
  const discardHeld = choice === 'discard';

  return (
    <TitledPanel title={t('held.title')}>
      <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
        {held.backupPublicUrl
          ? t('held.otherAddress', { url: held.backupPublicUrl })
          : t('held.noAddress')}
      </Alert>
      <Typography>{t('held.advice')}</Typography>
      <Facts>
        <Fact label={t('held.madeAt')}>{formatDateTime(held.backupCreatedAt, i18n.language)}</Fact>
        <Fact label={t('held.mails')}>
          {held.mailCount.toLocaleString(localeOf(i18n.language))}
        </Fact>
        <Fact label={t('held.posts')}>
          {held.discordPostCount.toLocaleString(localeOf(i18n.language))}
        </Fact>
      </Facts>
      <Row>
        <Button variant="contained" onClick={() => setChoice('release')}>
          {t('held.release.button')}
        </Button>
        <Button variant="outlined" color="error" onClick={() => setChoice('discard')}>
          {t('held.discard.button')}
        </Button>
      </Row>
      {choice && (
        <ActionDialog
          title={t(`held.${choice}.title`)}
          confirmLabel={t(`held.${choice}.button`)}
          destructive={discardHeld}
          mutate={() => release({ variables: { discardHeld } })}
          onSuccess={onReleased}
          onClose={() => setChoice(null)}
        >
          <Typography>{t(`held.${choice}.text`)}</Typography>
        </ActionDialog>
      )}
    </TitledPanel>
  );
}
