import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FETCH_ON_OPEN } from '../../../lib/api/fetch-on-open';
import { urls } from '../../../lib/navigation/urls';
import { formatShortDateTime } from '../../../lib/time/dates';
import { Listing } from '../../../ui/feedback/listing';
import { LinkedText } from '../../../ui/layout/linked-text';
import { Hint } from '../../../ui/layout/master-detail';
import { ShowMore } from '../../../ui/layout/show-more';
import { Panel } from '../../../ui/layout/panel';
import { PanelHeading } from '../../../ui/layout/titled-panel';
import { MessageProgress } from './message-progress';
import { useSentMessagesQuery } from './messages.generated';

export function SentMessages(): ReactNode {
  const { t, i18n } = useTranslation('club');
  const query = useSentMessagesQuery(FETCH_ON_OPEN);
  const sent = query.data?.bulkMessages;
  return (
    <>
      <Button variant="outlined" href={urls.admin.query} sx={{ alignSelf: 'start' }}>
        {t('sent.choosePeople')}
      </Button>
      <Listing query={query} rows={sent?.nodes} empty={<Hint>{t('sent.none')}</Hint>}>
        {(messages) =>
          messages.map(({ id, subject, body, createdAt, progress }) => (
            <Panel key={id} component="article">
              <PanelHeading title={subject} lead={formatShortDateTime(createdAt, i18n.language)} />
              <Typography sx={{ whiteSpace: 'pre-line' }}>
                <LinkedText text={body} />
              </Typography>
              <MessageProgress id={id} known={progress} />
              <Link
                href={`${urls.admin.audit}?${new URLSearchParams({ kind: 'BULK_MESSAGE', q: subject })}`}
                sx={{ alignSelf: 'start' }}
              >
                {t('sent.who')}
              </Link>
            </Panel>
          ))
        }
      </Listing>
      {sent && (
        <ShowMore pageInfo={sent.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </>
  );
}
