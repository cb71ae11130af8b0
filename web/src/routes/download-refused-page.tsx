import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { MessageKey } from '../../../rules/error-messages';
import { urls } from '../lib/navigation/urls';
import { useViewer } from '../lib/viewer/use-viewer';
import { Row } from '../ui/layout/layout';
import { Page } from '../ui/layout/page';

const REASONS: MessageKey[] = [
  'downloadNeedsSignIn',
  'downloadNeedsAdmin',
  'backupNeedsPassword',
  'characterNotFound',
  'sessionNotFound',
  'siteBusy',
  'rateLimited',
  'tooManyDownloads',
];

/** The server sends a browser here when it refuses a download. */
export default function DownloadRefusedPage(): ReactNode {
  const { t } = useTranslation(['errors', 'common']);
  const [params] = useSearchParams();
  const viewer = useViewer();
  const reason = REASONS.find((known) => known === params.get('reason')) ?? 'downloadDamaged';
  const replace = { minutes: Number(params.get('minutes')), max: Number(params.get('max')) };
  return (
    <Page title={t('common:download.refused')} width="sm">
      <Alert severity="error">{t(reason, reason, { replace })}</Alert>
      <Row>
        {viewer ? (
          <Button variant="contained" onClick={() => window.history.back()}>
            {t('common:download.back')}
          </Button>
        ) : (
          <Button variant="contained" href={urls.login()}>
            {t('common:nav.logIn')}
          </Button>
        )}
      </Row>
    </Page>
  );
}
