import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { shrinkPicture } from '../../../lib/files/shrink-picture';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { FileButton } from '../../../ui/forms/file-button';
import { Row } from '../../../ui/layout/layout';
import { useSetPortraitMutation } from './changes.generated';
import type { SheetProps } from './sheet-props';

export function PortraitControls({ sheet }: SheetProps): ReactNode {
  const { t } = useTranslation(['sheet', 'errors']);
  const { run, pending, failures } = useAction();
  const [setPortrait] = useSetPortraitMutation();
  const [isUnreadable, setUnreadable] = useState(false);
  const save = (image: string | null): Promise<void> =>
    run(() => setPortrait({ variables: { characterId: sheet.id, image } }));

  async function upload(file: File): Promise<void> {
    const image = await shrinkPicture(file).catch(() => null);
    setUnreadable(!image);
    if (image) await save(image);
  }

  return (
    <>
      <Row>
        <FileButton accept="image/png,image/jpeg,image/webp" disabled={pending} onFile={upload}>
          {t('portrait.choose')}
        </FileButton>
        {sheet.portraitUrl && (
          <Button color="inherit" disabled={pending} onClick={() => void save(null)}>
            {t('portrait.remove')}
          </Button>
        )}
      </Row>
      {isUnreadable ? (
        <Alert severity="error">{t('errors:imageUnsupported')}</Alert>
      ) : (
        <FailureAlert failures={failures} />
      )}
    </>
  );
}
