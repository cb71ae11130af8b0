import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { DEFAULT_LANGUAGE } from '../../../../rules/languages';
import { GUIDE_PAGES } from '../../features/api-guide/guide-pages';
import { GuideText } from '../../features/api-guide/guide-text';
import { urls } from '../../lib/navigation/urls';
import { Row } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';

export default function ApiGuidePage(): ReactNode {
  const { t, i18n } = useTranslation(['resources', 'common']);
  const { pathname } = useLocation();
  const shown = GUIDE_PAGES.findLast(({ path }) => pathname.startsWith(path)) ?? GUIDE_PAGES[0];
  return (
    <Page
      title={t('common:nav.apiGuide')}
      width="md"
      action={
        <Button variant="outlined" href={urls.sandbox}>
          {t('common:nav.sandbox')}
        </Button>
      }
    >
      <Row component="nav" aria-label={t('common:nav.apiGuide')} sx={{ gap: 1 }}>
        {GUIDE_PAGES.map(({ name, path }) => (
          <Button
            key={name}
            href={path}
            variant={name === shown.name ? 'contained' : 'outlined'}
            aria-current={name === shown.name ? 'page' : undefined}
          >
            {t(`apiGuide.${name}`)}
          </Button>
        ))}
      </Row>
      {i18n.language !== DEFAULT_LANGUAGE && (
        <Alert severity="info" role="note">
          {t('apiGuide.inEnglish')}
        </Alert>
      )}
      <GuideText text={shown.text} />
    </Page>
  );
}
