import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { preview } from '../../../lib/graphemes';
import { urls } from '../../../lib/navigation/urls';
import { formatShortDateTime } from '../../../lib/time/dates';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { Row } from '../../../ui/layout/layout';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import type { CampaignProps } from '../campaign-props';
import { WholePictureButtons } from '../whole-picture-buttons';
import {
  useDeleteCaseEntryMutation,
  useRestoreCaseVersionMutation,
  useSetCaseEntryPictureMutation,
  useUpdateCaseEntryMutation,
  type EntryViewFragment,
} from './case-file.generated';

const VERSION_PREVIEW = 400;

/** An entry's buttons: showing it, its picture, its earlier versions and deleting it. */
export function EntryControls({
  campaign,
  actions,
  entry,
}: CampaignProps & { entry: EntryViewFragment }): ReactNode {
  const { t, i18n } = useTranslation('campaigns');
  const navigate = useNavigate();
  const { id, isHidden, versions } = entry;
  const [toggleHidden] = useUpdateCaseEntryMutation({
    variables: { id, input: { isHidden: !isHidden } },
  });
  const [setPicture] = useSetCaseEntryPictureMutation();
  const [restore] = useRestoreCaseVersionMutation();
  const [deleteEntry] = useDeleteCaseEntryMutation({ variables: { id } });
  const [dialog, setDialog] = useState<'show' | 'delete' | null>(null);
  const close = (): void => setDialog(null);

  return (
    <>
      <Row sx={{ gap: 1, pt: 2, borderTop: 1, borderColor: 'divider' }}>
        {campaign.viewerCanHost && (
          <Button
            variant={isHidden ? 'contained' : 'outlined'}
            disabled={actions.pending}
            onClick={() => (isHidden ? setDialog('show') : void actions.change(toggleHidden))}
          >
            {t(isHidden ? 'entry.show' : 'entry.hide')}
          </Button>
        )}
        <WholePictureButtons
          hasPicture={entry.pictureUrl !== null}
          save={(image) => setPicture({ variables: { id, image } })}
        />
        <Button color="error" onClick={() => setDialog('delete')}>
          {t('entry.delete')}
        </Button>
      </Row>
      {versions.length > 0 && (
        <details>
          <Typography component="summary" sx={{ cursor: 'pointer', py: 1 }}>
            {t('entry.versions')}
          </Typography>
          <RuledList>
            {versions.map(({ id: versionId, title, body, secret, createdAt }) => (
              <RuledItem
                key={versionId}
                title={`${title} · ${formatShortDateTime(createdAt, i18n.language)}`}
                detail={[body, secret && `${t('entry.secret')}: ${secret}`]
                  .map((text) => preview(text ?? '', VERSION_PREVIEW))
                  .join('\n')}
              >
                <Button
                  size="small"
                  disabled={actions.pending}
                  onClick={() =>
                    void actions.change(() => restore({ variables: { id, versionId } }))
                  }
                >
                  {t('entry.restore')}
                </Button>
              </RuledItem>
            ))}
          </RuledList>
        </details>
      )}
      {dialog === 'show' && (
        <ActionDialog
          title={entry.title}
          confirmLabel={t('entry.show')}
          destructive={false}
          mutate={toggleHidden}
          onClose={close}
        >
          {t('entry.showText')}
        </ActionDialog>
      )}
      {dialog === 'delete' && (
        <ActionDialog
          title={entry.title}
          confirmLabel={t('entry.delete')}
          mutate={deleteEntry}
          onSuccess={() => navigate(urls.campaign(campaign.id, 'case-file'), { replace: true })}
          onClose={close}
        >
          {t(campaign.viewerCanHost ? 'entry.deleteText' : 'entry.deleteTextForMember')}
        </ActionDialog>
      )}
    </>
  );
}
