import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { useOpenedAt } from '../../../lib/time/use-opened-at';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Section } from '../../../ui/layout/section';
import { SessionList } from './session-list';

/** `campaigns` goes below the viewer's own sessions. */
export function MySessions({ campaigns }: { campaigns: ReactNode }): ReactNode {
  const { t } = useTranslation('sessions');
  const openTables = {
    viewerIsMember: false,
    viewerIsInvitedOrWaiting: false,
    isPublic: true,
    hasFreeSeats: true,
    endsAfter: useOpenedAt(),
  };
  return (
    <Stack spacing={5}>
      <Section
        heading={t('list.mine')}
        action={
          <Button href={urls.createSession} variant="contained">
            {t('create')}
          </Button>
        }
      >
        <SessionList
          variables={{ filter: { viewerIsMember: true }, order: 'LATEST_FIRST', first: 12 }}
          empty={
            <EmptyState
              emblem="wooden-chair"
              title={t('list.emptyTitle')}
              text={t('list.emptyText')}
            />
          }
        />
      </Section>
      <SessionList
        optionalHeading={t('list.waiting')}
        variables={{
          filter: { viewerIsMember: false, viewerIsInvitedOrWaiting: true },
          order: 'SOONEST_FIRST',
          first: 6,
        }}
      />
      {campaigns}
      <Section
        heading={t('list.open')}
        action={
          <Button href={urls.findSessions} variant="outlined">
            {t('list.findMore')}
          </Button>
        }
      >
        <SessionList
          variables={{ filter: openTables, order: 'SOONEST_FIRST', first: 6 }}
          showsMoreButton={false}
          empty={<Typography color="textSecondary">{t('list.noneOpen')}</Typography>}
        />
      </Section>
    </Stack>
  );
}
