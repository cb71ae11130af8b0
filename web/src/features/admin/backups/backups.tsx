import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useBackupStatusQuery } from './backups.generated';
import { DailyBackups } from './daily-backups';
import { DownloadBackup } from './download-backup';
import { HeldDeliveries } from './held-deliveries';

const RESTORE_COMMAND = 'npx cotton-tree restore FILE';

export function Backups(): ReactNode {
  const { t } = useTranslation('backups');
  const query = useBackupStatusQuery({ fetchPolicy: 'no-cache' });
  const [isReleased, setReleased] = useState(false);
  const status = query.data?.backupStatus;
  if (!status) return <QueryPlaceholder query={query} />;

  return (
    <>
      <SuccessAlert>{isReleased && t('held.released')}</SuccessAlert>
      {status.heldDeliveries && !isReleased && (
        <HeldDeliveries held={status.heldDeliveries} onReleased={() => setReleased(true)} />
      )}
      <DailyBackups status={status} />
      <DownloadBackup hasPassword={Boolean(query.data?.viewer?.hasPassword)} />
      <TitledPanel title={t('restore.title')} lead={t('restore.lead')}>
        <Typography component="code" sx={{ fontFamily: 'monospace', overflowWrap: 'anywhere' }}>
          {RESTORE_COMMAND}
        </Typography>
      </TitledPanel>
    </>
  );
}
