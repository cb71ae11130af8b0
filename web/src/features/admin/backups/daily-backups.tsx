import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { localeOf } from '../../../lib/i18n/locale';
import { formatDateTime } from '../../../lib/time/dates';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { BackupFailureFragment, BackupStatusFragment } from './backups.generated';

function formatSize(bytes: number, language: string): string {
  const [amount, unit] = bytes < 1e6 ? [bytes / 1e3, 'kilobyte'] : [bytes / 1e6, 'megabyte'];
  return amount.toLocaleString(localeOf(language), {
    style: 'unit',
    unit,
    maximumFractionDigits: 1,
  });
}

export function DailyBackups({ status }: { status: BackupStatusFragment }): ReactNode {
  const { t, i18n } = useTranslation('backups');
  const { folder, dailyBackups, failure } = status;
  return (
    <TitledPanel title={t('daily.title')} lead={t('daily.lead')}>
      {failure && <Failure {...failure} />}
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        {t('daily.folder')} <code>{folder}</code>
      </Typography>
      {dailyBackups.length === 0 ? (
        <Typography color="textSecondary">{t('daily.none')}</Typography>
      ) : (
        <RuledList label={t('daily.title')}>
          {dailyBackups.map(({ name, savedAt, bytes }, index) => (
            <RuledItem
              key={name}
              title={formatDateTime(savedAt, i18n.language)}
              detail={`${name} · ${formatSize(bytes, i18n.language)}`}
            >
              {index === 0 && <Chip label={t('daily.latest')} color="success" />}
            </RuledItem>
          ))}
        </RuledList>
      )}
    </TitledPanel>
  );
}

function Failure({ failedAt, reason }: BackupFailureFragment): ReactNode {
  const { t, i18n } = useTranslation('backups');
  return (
    <Alert severity="error">
      <AlertTitle>
        {t('daily.failed', { time: formatDateTime(failedAt, i18n.language) })}
      </AlertTitle>
      <Typography lang="en" variant="inherit" sx={{ overflowWrap: 'anywhere', mb: 1 }}>
        {reason}
      </Typography>
      {t('daily.retry')}
    </Alert>
  );
}
