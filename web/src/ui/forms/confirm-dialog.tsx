import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { confirmDiscard, useUnsavedWarning } from '../../lib/navigation/use-unsaved-warning';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** Pass false if confirming loses nothing. */
  destructive?: boolean;
  /** While this is true the dialog cannot close, because closing would not cancel the request. */
  pending: boolean;
  /** Pass true while there is nothing to confirm yet. */
  disabled?: boolean;
  /** While this is true, closing or leaving asks first. */
  hasEdits?: boolean;
  /** This stays in view above the buttons, however far the content scrolls. */
  footer?: ReactNode;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/**
 * The dialog is open whenever it is rendered. Its content is a form, so Enter in a field confirms.
 */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const {
    title,
    confirmLabel,
    cancelLabel,
    destructive = true,
    pending,
    disabled,
    hasEdits = false,
    footer,
    onConfirm,
    onClose,
    children,
  } = props;
  const { t } = useTranslation();
  useUnsavedWarning(hasEdits);

  function close(): void {
    if (!hasEdits || confirmDiscard()) onClose();
  }

  return (
    <Dialog open onClose={pending ? undefined : close}>
      <DialogTitle>{title}</DialogTitle>
      <form
        noValidate
        style={{ display: 'contents' }}
        onSubmit={(event) => {
          event.preventDefault();
          // Otherwise React would also submit a form that the dialog was opened from.
          event.stopPropagation();
          void onConfirm();
        }}
      >
        <DialogContent sx={{ display: 'grid', gap: 2, pt: 1 }}>{children}</DialogContent>
        {footer}
        <DialogActions>
          <Button color="inherit" disabled={pending} onClick={close}>
            {cancelLabel ?? t('actions.cancel')}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={destructive ? 'error' : 'primary'}
            disabled={pending || disabled}
          >
            {confirmLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
