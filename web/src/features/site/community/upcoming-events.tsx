import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSiteQuery, type SiteQuery } from '../../../lib/site/site.generated';
import { formatDateTime } from '../../../lib/time/dates';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { CardGrid, Row } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';

export function UpcomingEvents(): ReactNode {
  const { t } = useTranslation('community');
  const { data, error, refetch } = useSiteQuery();
  if (!data) return <QueryPlaceholder query={{ error, refetch }} failedTitle={t('loadFailed')} />;

  const events = data.site.upcomingEvents;
  if (events.length === 0)
    return (
      <EmptyState
        emblem="old-lantern"
        title={t('events.emptyTitle')}
        text={t('events.emptyText')}
      />
    );
  return (
    <>
      <CardGrid min={300}>
        {events.map((event, index) => (
          <EventCard key={index} event={event} />
        ))}
      </CardGrid>
      {events.some(({ isExample }) => isExample) && (
        <Typography variant="body2" color="textSecondary">
          {t('events.exampleNote')}
        </Typography>
      )}
    </>
  );
}

function EventCard({ event }: { event: SiteQuery['site']['upcomingEvents'][number] }): ReactNode {
  const { t, i18n } = useTranslation('community');
  const when = event.startsAt ? formatDateTime(event.startsAt, i18n.language) : t('events.noDate');
  return (
    <Panel component="article" sx={{ gap: 1 }}>
      {event.isExample && (
        <Chip label={t('events.example')} color="primary" sx={{ alignSelf: 'start' }} />
      )}
      <Typography variant="h3">{event.title}</Typography>
      <Typography>
        {when} · {event.location}
      </Typography>
      <Typography color="textSecondary" sx={{ flex: 1 }}>
        {event.description}
      </Typography>
      <Row sx={{ '&:empty': { display: 'none' } }}>
        {event.registrationUrl && (
          <Button href={event.registrationUrl} variant="contained">
            {t('events.register')}
          </Button>
        )}
        {event.ticketUrl && (
          <Button href={event.ticketUrl} variant="outlined">
            {t('events.tickets')}
          </Button>
        )}
      </Row>
    </Panel>
  );
}
