import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COUNT_UP_TO } from '../../../lib/counts';
import { Listing } from '../../../ui/feedback/listing';
import { MatchCount } from '../../../ui/feedback/match-count';
import { CardGrid } from '../../../ui/layout/layout';
import { Section } from '../../../ui/layout/section';
import { ShowMore } from '../../../ui/layout/show-more';
import { useSessionListQuery, type SessionListQueryVariables } from './search.generated';
import { SessionCard } from './session-card';

interface SessionListProps {
  variables: SessionListQueryVariables;
  empty?: ReactNode;
  showsCount?: boolean;
  /** With this heading the list is a section of its own, which is hidden while it is empty. */
  optionalHeading?: string;
  /** Pass false for a short preview of a list that has its own page. */
  showsMoreButton?: boolean;
}

export function SessionList({
  variables,
  empty,
  showsCount = false,
  optionalHeading,
  showsMoreButton = true,
}: SessionListProps): ReactNode {
  const { t } = useTranslation(['sessions', 'common']);
  const { data, previousData, loading, error, refetch, fetchMore } = useSessionListQuery({
    variables: { ...variables, showsCount, countUpTo: COUNT_UP_TO },
    fetchPolicy: 'cache-and-network',
    nextFetchPolicy: 'cache-first',
  });
  // The previous results stay while the next ones load, so that the page does not jump during
  // typing.
  const list = (data ?? previousData)?.gameSessions;

  if (optionalHeading && !error && !list?.nodes.length) return null;

  const content = (
    <>
      {showsCount && list && !error && (
        <div role="status">
          <Typography variant="h4" component="h2">
            <MatchCount total={list.totalCount} describe={(count) => t('find.count', { count })} />
          </Typography>
        </div>
      )}
      <Listing
        query={{ error, refetch }}
        rows={list?.nodes}
        label={t('list.loading')}
        failedTitle={t('list.loadFailed')}
        empty={empty}
      >
        {(sessions) => (
          <CardGrid min={320}>
            {sessions.map((session) => (
              <SessionCard key={session.id} session={session} />
            ))}
          </CardGrid>
        )}
      </Listing>
      {showsMoreButton && list && !error && (
        <ShowMore pageInfo={list.pageInfo} loading={loading} fetchMore={fetchMore} />
      )}
    </>
  );
  return optionalHeading ? <Section heading={optionalHeading}>{content}</Section> : content;
}
