import Box from '@mui/material/Box';
import Slider from '@mui/material/Slider';
import { type ReactNode, useState } from 'react';
import Cropper from 'react-easy-crop';
import { useTranslation } from 'react-i18next';
import type { Mutate, Payload } from '../../lib/actions/use-action';
import { cropPicture, topSquareOf } from '../../lib/files/pictures';
import { ActionDialog } from './action-dialog';

const MAX_ZOOM = 4;

interface CropDialogProps {
  picture: HTMLCanvasElement;
  save: (image: string) => ReturnType<Mutate<Payload>>;
  onClose: () => void;
}

export default function CropDialog({ picture, save, onClose }: CropDialogProps): ReactNode {
  const { t } = useTranslation();
  const [image] = useState(() => picture.toDataURL('image/jpeg'));
  const [firstArea] = useState(() => topSquareOf(picture));
  const [area, setArea] = useState(firstArea);
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  return (
    <ActionDialog
      title={t('picture.title')}
      confirmLabel={t('actions.save')}
      destructive={false}
      mutate={() => save(cropPicture(picture, area))}
      onClose={onClose}
    >
      {t('picture.hint')}
      <Box
        sx={{
          position: 'relative',
          height: 'min(320px, 40vh)',
          aspectRatio: '1',
          justifySelf: 'center',
        }}
      >
        <Cropper
          image={image}
          aspect={1}
          objectFit="cover"
          crop={offset}
          zoom={zoom}
          maxZoom={MAX_ZOOM}
          keyboardStep={8}
          initialCroppedAreaPixels={firstArea}
          cropperProps={{ role: 'group', 'aria-label': t('picture.title') }}
          onCropChange={setOffset}
          onZoomChange={setZoom}
          onCropAreaChange={(_percentages, pixels) => setArea(pixels)}
        />
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2, pr: 1.5, whiteSpace: 'nowrap' }}>
        {t('picture.zoom')}
        <Slider
          aria-label={t('picture.zoom')}
          min={1}
          max={MAX_ZOOM}
          step={0.1}
          value={zoom}
          onChange={(_event, value) => setZoom(value)}
        />
      </Box>
    </ActionDialog>
  );
}
