import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Container from '@mui/material/Container';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../lib/navigation/urls';
import { useSite } from '../../lib/site/use-site';
import { useOpenedAt } from '../../lib/time/use-opened-at';
import { Row, SpreadRow } from '../../ui/layout/layout';
import { FOOTER_LINKS } from './nav-links';

const QUIET_LINK = { color: 'textSecondary', underline: 'hover', sx: { py: 0.5 } } as const;

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const socialLinks = useSite()?.socialLinks ?? [];
  const year = new Date(useOpenedAt()).getFullYear();
  return (
    <Box
      component="footer"
      sx={{ borderTop: 1, borderColor: 'divider', mt: 4, displayPrint: 'none' }}
    >
      <Container sx={{ py: 4, display: 'grid', gap: 2 }}>
        <SpreadRow>
          <div>
            <Typography variant="h3" component="p">
              {t('siteName')}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {t('footer.tagline')}
            </Typography>
          </div>
          <Row component="nav" aria-label={t('footer.label')} sx={{ columnGap: 2.5, rowGap: 0 }}>
            {FOOTER_LINKS.map(({ label, href }) => (
              <Link key={href} href={href} {...QUIET_LINK}>
                {t(label)}
              </Link>
            ))}
            <Link href={urls.apiGuide} {...QUIET_LINK}>
              {t('nav.apiGuide')}
            </Link>
            <Link href={urls.sandbox} {...QUIET_LINK}>
              {t('nav.sandbox')}
            </Link>
          </Row>
        </SpreadRow>
        <SpreadRow>
          <Typography variant="body2" color="textSecondary">
            {t('footer.copyright', { year })}
          </Typography>
          {socialLinks.length > 0 && (
            <Row component="nav" aria-label={t('footer.social')}>
              {socialLinks.map(({ label, url }) => (
                <Button key={url} href={url} size="small" variant="outlined" color="inherit">
                  {label}
                </Button>
              ))}
            </Row>
          )}
        </SpreadRow>
      </Container>
    </Box>
  );
}
