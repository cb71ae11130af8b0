import Alert from '@mui/material/Alert';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { useBackupStatusQuery } from './backups.generated';

/** Warns an admin of backup problems outside the Backup page. Renders nothing if there are none. */
export function BackupAlerts(): ReactNode {
  const { t } = useTranslation('backups');
  const status = useBackupStatusQuery({ fetchPolicy: 'no-cache' }).data?.backupStatus;
  const link = (
    <Link href={urls.admin.backup} color="inherit">
      {t('alerts.open')}
    </Link>
  );
  return (
    <>
      {status?.failure && (
        <Alert severity="error">
          {t('alerts.failed')} {link}
        </Alert>
      )}
      {status?.heldDeliveries && (
        <Alert severity="warning">
          {t('alerts.held')} {link}
        </Alert>
      )}
    </>
  );
}
