import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageDialog } from './message-dialog';
import { MessageProgress } from './message-progress';
import type { Recipients } from './use-audience';

type MessageButtonProps = Recipients & { label?: string; disabled?: boolean };

export function MessageButton({ label, disabled, ...recipients }: MessageButtonProps): ReactNode {
  const { t } = useTranslation(['club', 'errors']);
  // The recipients are captured on opening, so that later changes on the page cannot alter them.
  const [writingTo, setWritingTo] = useState<Recipients | null>(null);
  const [sentId, setSentId] = useState<string | null>(null);

  function showProgress(messageId: string): void {
    setWritingTo(null);
    setSentId(messageId);
  }

  return (
    <>
      <Button
        size="small"
        variant="outlined"
        disabled={disabled}
        onClick={() => setWritingTo(recipients)}
      >
        {label ?? t('message.write')}
      </Button>
      {writingTo && (
        <MessageDialog
          recipients={writingTo}
          onSent={showProgress}
          onClose={() => setWritingTo(null)}
        />
      )}
      {sentId && (
        <Dialog open onClose={() => setSentId(null)}>
          <DialogTitle>{t('message.sent')}</DialogTitle>
          <DialogContent sx={{ display: 'grid', gap: 2 }}>
            <MessageProgress id={sentId} />
            {t('message.goesOn')}
          </DialogContent>
          <DialogActions>
            <Button variant="contained" onClick={() => setSentId(null)}>
              {t('message.close')}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
