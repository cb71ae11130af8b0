import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ENTRY_KINDS } from '../../../../../rules/case-file';
import { urls } from '../../../lib/navigation/urls';
import { useListFilters } from '../../../lib/navigation/use-list-filters';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Listing } from '../../../ui/feedback/listing';
import { FilterField } from '../../../ui/filters/filter-field';
import { SelectField } from '../../../ui/forms/select-field';
import { Section } from '../../../ui/layout/section';
import { ShowMore } from '../../../ui/layout/show-more';
import { FRESH, useRefetch, type CampaignProps } from '../campaign-props';
import { useCaseFileQuery } from './case-file.generated';
import { EntryCards } from './entry-cards';

export function CaseFile({ campaign, revision }: CampaignProps): ReactNode {
  const { t } = useTranslation('campaigns');
  const filters = useListFilters();
  const search = filters.read('search');
  const kind = ENTRY_KINDS.find((each) => each === filters.read('kind'));
  const query = useCaseFileQuery({ ...FRESH, variables: { id: campaign.id, search, kind } });
  useRefetch(revision, query.refetch);
  const list = (query.data ?? query.previousData)?.campaign?.caseFile;
  const kinds = ENTRY_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }));

  const empty =
    search || kind ? (
      <Typography color="textSecondary">{t('caseFile.noMatch')}</Typography>
    ) : (
      <EmptyState
        emblem="quill-ink"
        title={t('caseFile.emptyTitle')}
        text={t('caseFile.emptyText')}
      />
    );

  return (
    <Section
      heading={t('tabs.case-file')}
      action={
        !campaign.isEnded && (
          <Button variant="contained" href={urls.caseEntry(campaign.id, 'new')}>
            {t('caseFile.add')}
          </Button>
        )
      }
    >
      <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: '3fr 2fr' }}>
        <FilterField
          label={t('caseFile.search')}
          value={search}
          onApply={(value) => filters.write('search', value)}
        />
        <SelectField
          label={t('caseFile.kind')}
          value={kind ?? ''}
          options={[{ value: '', label: t('caseFile.anyKind') }, ...kinds]}
          onChoose={(value) => filters.write('kind', value)}
        />
      </Box>
      <Listing query={query} rows={list?.nodes} empty={empty}>
        {(entries) => <EntryCards campaignId={campaign.id} entries={entries} />}
      </Listing>
      {list && (
        <ShowMore pageInfo={list.pageInfo} loading={query.loading} fetchMore={query.fetchMore} />
      )}
      <Link href={urls.campaignExport(campaign.id)} sx={{ alignSelf: 'start' }}>
        {t('caseFile.export')}
      </Link>
    </Section>
  );
}
