import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FETCH_ON_OPEN } from '../../lib/api/fetch-on-open';
import { useListFilters } from '../../lib/navigation/use-list-filters';
import { formatShortDateTime } from '../../lib/time/dates';
import { Listing } from '../../ui/feedback/listing';
import { FilterField } from '../../ui/filters/filter-field';
import { FilterSelect } from '../../ui/filters/filter-select';
import { FilteredResults } from '../../ui/filters/filtered-results';
import { Hint } from '../../ui/layout/master-detail';
import { Panel } from '../../ui/layout/panel';
import { RuledList } from '../../ui/layout/ruled-list';
import { ShowMore } from '../../ui/layout/show-more';
import { useAuditLogQuery, type AuditFilter, type RecordKind } from './audit.generated';
import { ChangeItem } from './change-item';

const KINDS: RecordKind[] = [
  'USER',
  'RESET_LINK',
  'GAME_SESSION',
  'CAMPAIGN',
  'CHARACTER',
  'CLASS',
  'SUBCLASS',
  'ITEM',
  'BACKGROUND',
  'SKILL',
  'SITE_SETTINGS',
  'SAVED_QUERY',
  'BULK_MESSAGE',
  'INVITATION_LIST',
  'BACKUP',
];

export function AuditLog(): ReactNode {
  const { t } = useTranslation('admin');
  const { read, write } = useListFilters();
  const filter = { search: read('q'), kind: KINDS.find((kind) => kind === read('kind')) };

  return (
    <>
      <Box role="search" sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '2fr 1fr' } }}>
        <FilterField
          label={t('search')}
          placeholder={t('audit.searchHint')}
          value={filter.search}
          onApply={(text) => write('q', text)}
        />
        <FilterSelect
          label={t('audit.kindLabel')}
          value={read('kind')}
          options={[
            { value: '', label: t('audit.allKinds') },
            ...KINDS.map((value) => ({ value, label: t(`audit.kind.${value}`) })),
          ]}
          onChoose={(value) => write('kind', value)}
        />
      </Box>
      <AuditEntries filter={filter} />
    </>
  );
}

export function AuditEntries({ filter }: { filter: AuditFilter }): ReactNode {
  const { t, i18n } = useTranslation('admin');
  const query = useAuditLogQuery({ ...FETCH_ON_OPEN, variables: { filter } });
  const log = query.error ? null : (query.data ?? query.previousData)?.auditLog;

  return (
    <FilteredResults isStale={Boolean(log) && !query.data}>
      <Listing query={query} rows={log?.nodes} empty={<Hint>{t('audit.none')}</Hint>}>
        {(entries) => (
          <Panel sx={{ '&&': { py: 1 } }}>
            <RuledList>
              {entries.map(
                ({ id, change, adminName, adminEmail, recordEmail, tokenName, createdAt }) => (
                  <ChangeItem
                    key={id}
                    change={change}
                    address={recordEmail}
                    note={t(tokenName ? 'audit.byToken' : 'audit.by', {
                      token: tokenName,
                      name: adminEmail
                        ? `${adminName} (${adminEmail})`
                        : (adminName ?? t('audit.operator')),
                      time: formatShortDateTime(createdAt, i18n.language),
                    })}
                  />
                ),
              )}
            </RuledList>
          </Panel>
        )}
      </Listing>
      {log && (
        <ShowMore pageInfo={log.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
    </FilteredResults>
  );
}
