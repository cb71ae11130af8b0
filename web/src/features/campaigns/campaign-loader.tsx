import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageActions } from '../../lib/actions/use-page-actions';
import { useLiveSubscription } from '../../lib/live/use-live-subscription';
import { urls } from '../../lib/navigation/urls';
import { FloatingFailure } from '../../ui/feedback/floating-failure';
import { QueryPlaceholder } from '../../ui/feedback/query-placeholder';
import { BackLink } from '../../ui/layout/back-link';
import { Page } from '../../ui/layout/page';
import { FRESH, useRefetch, type CampaignProps } from './campaign-props';
import {
  CampaignChangedDocument,
  CampaignExistsDocument,
  useCampaignQuery,
} from './campaigns.generated';

interface CampaignLoaderProps {
  id: string;
  children: (props: CampaignProps) => ReactNode;
}

/** Loads a campaign, and keeps it up to date for as long as the viewer is one of its members. */
export function CampaignLoader({ id, children }: CampaignLoaderProps): ReactNode {
  const { t } = useTranslation(['campaigns', 'errors']);
  const query = useCampaignQuery({ ...FRESH, variables: { id } });
  const campaign = (query.data ?? query.previousData)?.campaign;
  const [revision, setRevision] = useState(0);
  const resync = (): void => setRevision((count) => count + 1);
  const actions = usePageActions(resync);
  useRefetch(revision, query.refetch);
  useLiveSubscription(CampaignChangedDocument, {
    variables: { id },
    skip: !campaign?.viewerRole,
    onEvent: resync,
    onNotFound: resync,
    fallback: { query: CampaignExistsDocument, onData: resync },
  });

  if (campaign === undefined) return <QueryPlaceholder query={query} />;
  if (campaign === null) {
    const back = <BackLink href={urls.dashboard('sessions')}>{t('back')}</BackLink>;
    return <Page title={t('goneTitle')} lead={t('errors:campaignNotFound')} before={back} />;
  }
  return (
    <>
      {children({ campaign, actions, revision })}
      <FloatingFailure failures={actions.failures} />
    </>
  );
}
