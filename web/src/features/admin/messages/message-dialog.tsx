import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { useAction } from '../../../lib/actions/use-action';
import { useDebounced } from '../../../lib/forms/use-debounced';
import { useHasEdits } from '../../../lib/forms/use-has-edits';
import { useUnsavedWarning } from '../../../lib/navigation/use-unsaved-warning';
import { useIsMailOff } from '../../../lib/site/use-mail-off';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { ConfirmDialog } from '../../../ui/forms/confirm-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { LinkedText } from '../../../ui/layout/linked-text';
import type { AudienceFragment } from './messages.generated';
import { useAudience, type Letter, type Recipients } from './use-audience';

const DOUBLE_CLICK_MS = 600;

interface MessageDialogProps {
  recipients: Recipients;
  onSent: (messageId: string) => void;
  onClose: () => void;
}

/** Takes a message in two steps, writing and then a preview, because it cannot be called back. */
export function MessageDialog({ recipients, onSent, onClose }: MessageDialogProps): ReactNode {
  const { t } = useTranslation(['club', 'errors']);
  const query = useAudience(recipients);
  const form = useForm({ defaultValues: { subject: '', body: '' } });
  const hasEdits = useHasEdits(form);
  const [letter, setLetter] = useState<Letter | null>(null);
  const { run, pending, failures } = useAction();
  useUnsavedWarning(letter !== null);
  // Send takes the place of Preview, so the dialog waits a moment in case that was a double click.
  const step = letter ? 'preview' : 'write';
  const isSettled = useDebounced(step, DOUBLE_CLICK_MS) === step;

  const { audience } = query;
  const count = audience ? audience.peopleCount - audience.suspendedCount : 0;
  const whoGetsIt = audience ? (
    <AudienceNote audience={audience} />
  ) : (
    <QueryPlaceholder query={query} />
  );

  function send(written: Letter): Promise<void> {
    return run(() => query.send(written), {
      onSuccess: ({ outcome }) => (outcome?.messageId ? onSent(outcome.messageId) : onClose()),
      // The count may have changed, and the admin must see the new one before trying again.
      onFailure: () => void query.refetch().catch(() => undefined),
    });
  }

  if (letter) {
    return (
      <ConfirmDialog
        key="preview"
        title={t('message.preview')}
        confirmLabel={t('message.send', { count })}
        cancelLabel={t('message.edit')}
        destructive={false}
        pending={pending}
        disabled={count === 0 || !isSettled}
        onConfirm={() => send(letter)}
        onClose={() => isSettled && setLetter(null)}
      >
        <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'background.default', whiteSpace: 'pre-line' }}>
          <strong>{letter.subject}</strong>
          <LinkedText text={letter.body} />
        </Box>
        {whoGetsIt}
        <FailureAlert failures={failures} />
      </ConfirmDialog>
    );
  }
  return (
    <ConfirmDialog
      key="write"
      title={t('message.write')}
      confirmLabel={t('message.preview')}
      destructive={false}
      pending={false}
      disabled={count === 0}
      hasEdits={hasEdits}
      onConfirm={form.handleSubmit(setLetter)}
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="subject"
        label={t('message.subject')}
        required
        autoFocus
        maxLength={MAX_LENGTH.messageSubject}
      />
      <FormField
        control={form.control}
        name="body"
        label={t('message.body')}
        required
        multiline
        minRows={4}
        maxLength={MAX_LENGTH.message}
      />
      {whoGetsIt}
    </ConfirmDialog>
  );
}

function AudienceNote({ audience }: { audience: AudienceFragment }): ReactNode {
  const { t } = useTranslation('club');
  const isMailOff = useIsMailOff();
  const { peopleCount, suspendedCount, mailCount, noticeCount, firstNames } = audience;
  const count = peopleCount - suspendedCount;
  const names = [...firstNames, ...(count > firstNames.length ? ['…'] : [])].join(', ');
  const notes = [
    !isMailOff && t('message.mailed', { number: mailCount }),
    !isMailOff && noticeCount > 0 && t('message.noticed', { number: noticeCount }),
    suspendedCount > 0 && t('message.suspended', { number: suspendedCount }),
    t('message.private'),
  ];
  if (count === 0) return <Alert severity="info">{t('message.nobody')}</Alert>;
  return (
    <div>
      <Typography>{t('message.to', { count, names })}</Typography>
      <Typography variant="body2" color="textSecondary">
        {[isMailOff && t('message.mailOff'), ...notes].filter(Boolean).join(' ')}
      </Typography>
    </div>
  );
}
