import Chip from '@mui/material/Chip';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FETCH_ON_OPEN } from '../../../lib/api/fetch-on-open';
import { COUNT_UP_TO } from '../../../lib/counts';
import { urls } from '../../../lib/navigation/urls';
import { useListFilters } from '../../../lib/navigation/use-list-filters';
import { Listing } from '../../../ui/feedback/listing';
import { MatchCount } from '../../../ui/feedback/match-count';
import { FilterField } from '../../../ui/filters/filter-field';
import { FilteredResults } from '../../../ui/filters/filtered-results';
import { RoleBadge } from '../../../ui/game/role-badge';
import { UserAvatar } from '../../../ui/game/user-avatar';
import { Hint, ListRow, MasterDetail } from '../../../ui/layout/master-detail';
import { ShowMore } from '../../../ui/layout/show-more';
import { UserDetail } from './user-detail';
import { useManagedUsersQuery, type ManagedUserFragment } from './users.generated';

export function UserManagement(): ReactNode {
  const { t } = useTranslation('admin');
  const { read, write } = useListFilters();
  const [selectedId, setSelectedId] = useState<string | null>(null);
  const query = useManagedUsersQuery({
    ...FETCH_ON_OPEN,
    variables: { filter: { search: read('q') }, countUpTo: COUNT_UP_TO },
  });
  const users = query.error ? null : (query.data ?? query.previousData)?.users;
  const selected = users?.nodes.find(({ id }) => id === selectedId);

  const tools = (
    <>
      <FilterField
        label={t('search')}
        placeholder={t('users.searchHint')}
        value={read('q')}
        onApply={(text) => write('q', text)}
      />
      <Typography role="status" variant="body2" color="textSecondary" sx={{ px: 1 }}>
        {users && (
          <MatchCount total={users.totalCount} describe={(count) => t('users.count', { count })} />
        )}
      </Typography>
    </>
  );
  const list = (
    <>
      <Listing
        query={query}
        rows={users?.nodes}
        label={t('users.loading')}
        describeFailure={(reason) => t('users.loadFailed', { reason })}
        empty={<Hint>{t('users.none')}</Hint>}
      >
        {(rows) =>
          rows.map((user) => (
            <ListRow
              key={user.id}
              picture={<UserAvatar user={user} size={36} />}
              title={user.displayName}
              detail={user.email}
              badge={<Badges user={user} />}
              isSelected={user.id === selectedId}
              onSelect={() => setSelectedId(user.id)}
            />
          ))
        }
      </Listing>
      {users && (
        <ShowMore pageInfo={users.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </>
  );

  return (
    <MasterDetail
      tools={tools}
      list={<FilteredResults isStale={Boolean(users) && !query.data}>{list}</FilteredResults>}
      listWidth={400}
      detailLabel={t('users.details')}
      shown={selectedId}
    >
      {selected ? (
        <>
          <UserDetail key={selected.id} user={selected} />
          <Link href={urls.admin.member(selected.id)}>{t('users.openPage')}</Link>
        </>
      ) : (
        <Hint>{t('users.noneSelected')}</Hint>
      )}
    </MasterDetail>
  );
}

function Badges({ user }: { user: ManagedUserFragment }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Stack component="span" spacing={0.5} sx={{ alignItems: 'end' }}>
      <RoleBadge role={user.role} />
      {user.suspendedAt && <Chip component="span" color="error" label={t('users.suspended')} />}
    </Stack>
  );
}
