import { useReactiveVar } from '@apollo/client/react';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Mutate, type Payload, useAction } from '../../lib/actions/use-action';
import { cropPicture, readPicture, topSquareOf } from '../../lib/files/pictures';
import { isOffline } from '../../lib/offline/connection';
import { FailureAlert } from '../feedback/failure-alert';
import { Row } from '../layout/layout';
import { FileButton } from './file-button';

const CropDialog = lazy(() => import('./crop-dialog'));

export const PICTURE_LIMIT = { megabytes: 25 };

interface PictureControlsProps {
  chooseLabel: string;
  removeLabel: string;
  hasPicture: boolean;
  save: (image: string) => ReturnType<Mutate<Payload>>;
  remove: Mutate<Payload>;
}

/** Uploads or removes a square picture. The user places the crop of a picture of any other shape. */
export function PictureControls({
  chooseLabel,
  removeLabel,
  hasPicture,
  save,
  remove,
}: PictureControlsProps): ReactNode {
  const { t } = useTranslation(['common', 'errors']);
  const { run, pending, failures } = useAction();
  const mustWait = useReactiveVar(isOffline) || pending;
  const [complaint, setComplaint] = useState<string | null>(null);
  const [uncropped, setUncropped] = useState<HTMLCanvasElement | null>(null);

  async function open(file: File): Promise<void> {
    if (file.size > PICTURE_LIMIT.megabytes * 1e6)
      return setComplaint(t('picture.tooLarge', PICTURE_LIMIT));
    const picture = await readPicture(file).catch(() => null);
    setComplaint(picture ? null : t('errors:imageUnsupported'));
    if (!picture) return;
    if (picture.width !== picture.height) return setUncropped(picture);
    await run(() => save(cropPicture(picture, topSquareOf(picture))));
  }

  return (
    <>
      <Row sx={{ justifyContent: 'inherit', gap: 1 }}>
        <FileButton accept="image/png,image/jpeg,image/webp" disabled={mustWait} onFile={open}>
          {chooseLabel}
        </FileButton>
        {hasPicture && (
          <Button color="inherit" disabled={mustWait} onClick={() => void run(remove)}>
            {removeLabel}
          </Button>
        )}
      </Row>
      {complaint ? (
        <Alert severity="error">{complaint}</Alert>
      ) : (
        <FailureAlert failures={failures} />
      )}
      <Suspense>
        {uncropped && (
          <CropDialog picture={uncropped} save={save} onClose={() => setUncropped(null)} />
        )}
      </Suspense>
    </>
  );
}
