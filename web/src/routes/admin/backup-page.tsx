import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AdminPage } from '../../features/admin/shell/admin-page';
import { urls } from '../../lib/urls';
import { TitledPanel } from '../../ui/titled-panel';

const RESTORE_COMMAND = 'npx cotton-tree restore FILE';

export default function BackupPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <AdminPage title={t('sidebar.backup')}>
      <TitledPanel
        title={t('backup.save')}
        lead={t('backup.saveLead')}
        action={
          <Button href={urls.admin.backupFile} variant="contained">
            {t('backup.download')}
          </Button>
        }
      >
        <Typography>{t('backup.warning')}</Typography>
      </TitledPanel>
      <TitledPanel title={t('backup.restore')} lead={t('backup.restoreLead')}>
        <Typography component="code" sx={{ fontFamily: 'monospace', overflowWrap: 'anywhere' }}>
          {RESTORE_COMMAND}
        </Typography>
      </TitledPanel>
    </AdminPage>
  );
}
