import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ResourceCards } from '../../features/resources/resource-cards';
import { UpcomingEvents } from '../../features/site/community/upcoming-events';
import { urls } from '../../lib/navigation/urls';
import { useSite } from '../../lib/site/use-site';
import { Row } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { Section } from '../../ui/layout/section';

export default function CommunityPage(): ReactNode {
  const { t } = useTranslation(['community', 'resources']);
  const chatInviteUrl = useSite()?.chatInviteUrl;
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Row>
        <Button href={urls.findSessions} variant="contained">
          {t('findGame')}
        </Button>
        {chatInviteUrl && (
          <Button href={chatInviteUrl} variant="outlined">
            {t('chat')}
          </Button>
        )}
        <Button href="#events" variant="outlined" color="inherit">
          {t('browseEvents')}
        </Button>
      </Row>
      <Stack spacing={7} sx={{ mt: 3 }}>
        <Section id="events" heading={t('events.title')}>
          <UpcomingEvents />
        </Section>
        <Section heading={t('resources')}>
          <ResourceCards />
        </Section>
      </Stack>
    </Page>
  );
}
