import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { urls } from '../../../lib/navigation/urls';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { SharedPicture } from '../../../ui/game/shared-picture';
import { BackLink } from '../../../ui/layout/back-link';
import { Row } from '../../../ui/layout/layout';
import { Page } from '../../../ui/layout/page';
import { Panel } from '../../../ui/layout/panel';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { CampaignProps } from '../campaign-props';
import {
  useDeleteCampaignMutation,
  useSetCampaignEndedMutation,
  useSetCampaignPictureMutation,
} from '../campaigns.generated';
import { WholePictureButtons } from '../whole-picture-buttons';
import { CampaignForm } from './campaign-form';

export function CampaignSettings({
  campaign,
  actions,
  discord,
}: CampaignProps & { discord: ReactNode }): ReactNode {
  const { t } = useTranslation(['campaigns', 'errors']);
  const navigate = useNavigate();
  const { id, isEnded, pictureUrl } = campaign;
  const [setPicture] = useSetCampaignPictureMutation();
  const [toggleEnded] = useSetCampaignEndedMutation({ variables: { id, isEnded: !isEnded } });
  const [deleteCampaign] = useDeleteCampaignMutation({ variables: { id } });
  const [dialog, setDialog] = useState<'end' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const page = {
    title: t('settings'),
    width: 'md',
    before: <BackLink href={urls.campaign(id)}>{campaign.name}</BackLink>,
  } as const;

  if (!campaign.viewerCanEdit) return <Page {...page} lead={t('errors:notCampaignHost')} />;
  return (
    <Page {...page}>
      <Panel>
        <CampaignForm campaign={campaign} />
      </Panel>
      <TitledPanel title={t('picture.title')}>
        {pictureUrl && <SharedPicture url={pictureUrl} alt={campaign.name} />}
        <Row>
          <WholePictureButtons
            hasPicture={pictureUrl !== null}
            save={(image) => setPicture({ variables: { id, image } })}
          />
        </Row>
      </TitledPanel>
      {campaign.viewerCanHost && !isEnded && discord}
      {campaign.viewerCanOwn && (
        <Row>
          <Button
            variant="outlined"
            disabled={actions.pending}
            onClick={() => (isEnded ? void actions.change(toggleEnded) : setDialog('end'))}
          >
            {t(isEnded ? 'resume' : 'end')}
          </Button>
          <Button color="error" onClick={() => setDialog('delete')}>
            {t('delete')}
          </Button>
        </Row>
      )}
      {dialog === 'end' && (
        <ActionDialog
          title={t('end')}
          confirmLabel={t('end')}
          mutate={toggleEnded}
          onSuccess={actions.resync}
          onClose={close}
        >
          {t('endText')}
        </ActionDialog>
      )}
      {dialog === 'delete' && (
        <ActionDialog
          title={t('delete')}
          confirmLabel={t('delete')}
          mutate={deleteCampaign}
          onSuccess={() => navigate(urls.dashboard('sessions'), { replace: true })}
          onClose={close}
        >
          {t('deleteText')}
        </ActionDialog>
      )}
    </Page>
  );
}
