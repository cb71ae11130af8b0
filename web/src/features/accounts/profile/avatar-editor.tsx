import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PICTURE_LIMIT, PictureControls } from '../../../ui/forms/picture-controls';
import { useRemoveAvatarMutation, useSetAvatarMutation } from './profile.generated';

export function AvatarEditor({ hasAvatar }: { hasAvatar: boolean }): ReactNode {
  const { t } = useTranslation('profile');
  const [setAvatar] = useSetAvatarMutation();
  const [removeAvatar] = useRemoveAvatarMutation();
  return (
    <Box sx={{ display: 'grid', gap: 1.5, justifyContent: 'center' }}>
      <PictureControls
        chooseLabel={t('avatar.choose')}
        removeLabel={t('avatar.remove')}
        hasPicture={hasAvatar}
        save={(image) => setAvatar({ variables: { image } })}
        remove={removeAvatar}
      />
      <Typography variant="body2" color="textSecondary">
        {t('avatar.hint', PICTURE_LIMIT)}
      </Typography>
    </Box>
  );
}
