import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction, type Mutate, type Payload } from '../../lib/actions/use-action';
import { shrinkPicture } from '../../lib/files/pictures';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { ActionDialog } from '../../ui/forms/action-dialog';
import { FileButton } from '../../ui/forms/file-button';

interface WholePictureButtonsProps {
  hasPicture: boolean;
  /** Null removes the picture. */
  save: (image: string | null) => ReturnType<Mutate<Payload>>;
}

/** Uploads a picture without cropping it, or removes one. */
export function WholePictureButtons({ hasPicture, save }: WholePictureButtonsProps): ReactNode {
  const { t } = useTranslation(['campaigns', 'errors']);
  const { run, pending, failures } = useAction();
  const [isUnreadable, setUnreadable] = useState(false);
  const [isRemoving, setRemoving] = useState(false);

  async function upload(file: File): Promise<void> {
    const image = await shrinkPicture(file).catch(() => null);
    setUnreadable(image === null);
    if (image) await run(() => save(image));
  }

  return (
    <>
      <FileButton accept="image/*" disabled={pending} onFile={upload}>
        {t('picture.choose')}
      </FileButton>
      {hasPicture && (
        <Button color="inherit" disabled={pending} onClick={() => setRemoving(true)}>
          {t('picture.remove')}
        </Button>
      )}
      {isUnreadable ? (
        <Alert severity="error">{t('errors:imageUnsupported')}</Alert>
      ) : (
        <FailureAlert failures={failures} />
      )}
      {isRemoving && (
        <ActionDialog
          title={t('picture.remove')}
          confirmLabel={t('picture.remove')}
          mutate={() => save(null)}
          onClose={() => setRemoving(false)}
        >
          {t('picture.removeText')}
        </ActionDialog>
      )}
    </>
  );
}
