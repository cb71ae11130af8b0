import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { shrinkPicture } from '../../../lib/files/shrink-picture';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Row } from '../../../ui/layout/layout';
import { useRemoveAvatarMutation, useSetAvatarMutation } from './profile.generated';

const LIMIT = { megabytes: 25 };

export function AvatarEditor({ hasAvatar }: { hasAvatar: boolean }): ReactNode {
  const { t } = useTranslation(['profile', 'errors']);
  const input = useRef<HTMLInputElement>(null);
  const [setAvatar] = useSetAvatarMutation();
  const [removeAvatar] = useRemoveAvatarMutation();
  const { run, pending, failures } = useAction();
  const [complaint, setComplaint] = useState<string | null>(null);

  async function upload(file: File): Promise<void> {
    if (file.size > LIMIT.megabytes * 1e6) return setComplaint(t('avatar.tooLarge', LIMIT));
    const image = await shrinkPicture(file).catch(() => null);
    setComplaint(image ? null : t('errors:imageUnsupported'));
    if (image) await run(() => setAvatar({ variables: { image } }));
  }

  return (
    <>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void upload(file);
          // The input is cleared so that choosing the same file again fires a change.
          target.value = '';
        }}
      />
      <Row sx={{ justifyContent: 'center', gap: 0.5 }}>
        <Button
          size="small"
          variant="outlined"
          disabled={pending}
          onClick={() => input.current?.click()}
        >
          {t('avatar.choose')}
        </Button>
        {hasAvatar && (
          <Button
            size="small"
            color="inherit"
            disabled={pending}
            onClick={() => void run(removeAvatar)}
          >
            {t('avatar.remove')}
          </Button>
        )}
      </Row>
      <Typography variant="body2" color="textSecondary">
        {t('avatar.hint', LIMIT)}
      </Typography>
      {complaint ? (
        <Alert severity="error">{complaint}</Alert>
      ) : (
        <FailureAlert failures={failures} />
      )}
    </>
  );
}
