import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { urls } from '../../../lib/navigation/urls';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { BackLink } from '../../../ui/layout/back-link';
import { Page } from '../../../ui/layout/page';
import { FRESH, useRefetch, type CampaignProps } from '../campaign-props';
import { useCaseEntryQuery, type EntryViewFragment } from './case-file.generated';
import { EntryControls } from './entry-controls';
import { EntryDetail } from './entry-detail';
import { EntryForm } from './entry-form';

export function NewEntryPage(props: CampaignProps): ReactNode {
  const { t } = useTranslation('campaigns');
  const navigate = useNavigate();
  const { id, name } = props.campaign;
  const back = urls.campaign(id, 'case-file');
  return (
    <Page title={t('caseFile.add')} width="md" before={<BackLink href={back}>{name}</BackLink>}>
      <EntryForm
        {...props}
        onSaved={(entryId) => void navigate(urls.caseEntry(id, entryId), { replace: true })}
        cancel={back}
      />
    </Page>
  );
}

export function EntryPage({ entryId, ...props }: CampaignProps & { entryId: string }): ReactNode {
  const { t } = useTranslation(['campaigns', 'errors']);
  const { campaign, revision } = props;
  const query = useCaseEntryQuery({ ...FRESH, variables: { id: entryId } });
  useRefetch(revision, query.refetch);
  // The form keeps the entry as it was opened, so a live change or a deletion never wipes what is typed.
  const [editing, setEditing] = useState<EntryViewFragment | null>(null);
  const entry = (query.data ?? query.previousData)?.caseEntry;
  const page = {
    width: 'md',
    before: <BackLink href={urls.campaign(campaign.id, 'case-file')}>{campaign.name}</BackLink>,
  } as const;

  if (editing)
    return (
      <Page {...page} title={editing.title}>
        <EntryForm
          {...props}
          entry={editing}
          onSaved={() => setEditing(null)}
          cancel={() => setEditing(null)}
        />
      </Page>
    );
  if (entry === undefined) return <QueryPlaceholder query={query} />;
  if (entry === null)
    return <Page {...page} title={t('entry.goneTitle')} lead={t('errors:recordNotFound')} />;
  return (
    <Page
      {...page}
      title={entry.title}
      action={
        !campaign.isEnded && (
          <Button variant="outlined" onClick={() => setEditing(entry)}>
            {t('entry.edit')}
          </Button>
        )
      }
    >
      <EntryDetail campaign={campaign} entry={entry} />
      {!campaign.isEnded && <EntryControls {...props} entry={entry} />}
    </Page>
  );
}
