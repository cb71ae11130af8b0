import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { CampaignLoader } from '../../features/campaigns/campaign-loader';
import { EntryPage, NewEntryPage } from '../../features/campaigns/case-file/entry-page';

export default function CaseEntryPage(): ReactNode {
  useTranslation(['campaigns', 'errors']);
  const { id = '', entryId = '' } = useParams();
  return (
    <CampaignLoader key={id} id={id}>
      {(props) =>
        entryId === 'new' ? (
          <NewEntryPage {...props} />
        ) : (
          <EntryPage key={entryId} {...props} entryId={entryId} />
        )
      }
    </CampaignLoader>
  );
}
