import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { INVITATION_LIST_LIMITS, MAX_LENGTH } from '../../../../../rules/limits';
import { readTextFile } from '../../../lib/files/read-text-file';
import { useDebounced } from '../../../lib/forms/use-debounced';
import { useUnsavedWarning } from '../../../lib/navigation/use-unsaved-warning';
import { useIsMailOff } from '../../../lib/site/use-mail-off';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { FileButton } from '../../../ui/forms/file-button';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { Panel } from '../../../ui/layout/panel';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useInviteListMutation, usePreviewInvitationListQuery } from './invite.generated';
import { ListPreview } from './list-preview';

/** Finds the first line with bytes that are not UTF-8 text. */
async function firstUnreadableLine(file: File): Promise<number> {
  const lines = (await file.text()).split(/\r\n?|\n/);
  // A browser can decode UTF-16 here without a fault, and then the whole file is the problem.
  return Math.max(1, 1 + lines.findIndex((line) => line.includes('\uFFFD') || line.includes('\0')));
}

export function InviteList(): ReactNode {
  const { t } = useTranslation(['club', 'errors']);
  const isMailOff = useIsMailOff();
  const [text, setText] = useState('');
  const [fileProblem, setFileProblem] = useState('');
  const [confirming, setConfirming] = useState<Batch | null>(null);
  const [sent, setSent] = useState<Batch | null>(null);
  useUnsavedWarning(text.trim() !== '' && text !== sent?.text);

  const settled = useDebounced(text);
  const query = usePreviewInvitationListQuery({
    variables: { text: settled },
    skip: !settled.trim(),
    fetchPolicy: 'no-cache',
  });
  const preview = settled === text && !query.loading ? query.data?.previewInvitationList : null;
  const count = preview?.entries.filter(({ status }) => status === 'NEW').length ?? 0;

  function change(typed: string, problem = ''): void {
    setText(typed);
    setFileProblem(problem);
    setSent(null);
  }

  async function open(file: File): Promise<void> {
    const max = MAX_LENGTH.memberList;
    if (file.size > max) return setFileProblem(t('invite.tooLarge', { kilobytes: max / 1000 }));
    const read = await readTextFile(file);
    if (read === null)
      setFileProblem(t('invite.notUtf8', { line: await firstUnreadableLine(file) }));
    else change(read, read.trim() ? '' : t('invite.emptyFile'));
  }

  function closeDialog(): void {
    setConfirming(null);
    query.refetch().catch(() => undefined);
  }

  return (
    <>
      {isMailOff && <Alert severity="warning">{t('invite.mailOff')}</Alert>}
      <Panel sx={{ '&&': { pt: 3 } }}>
        <TextField
          label={t('invite.list')}
          helperText={t('invite.hint', { max: INVITATION_LIST_LIMITS.addresses })}
          multiline
          minRows={4}
          maxRows={10}
          value={text}
          onChange={({ target }) => change(target.value)}
          slotProps={{ inputLabel: { shrink: true } }}
        />
        <FileButton accept=".csv,.tsv,.txt,text/*" onFile={open} sx={{ alignSelf: 'start' }}>
          {t('invite.upload')}
        </FileButton>
        {fileProblem && <Alert severity="error">{fileProblem}</Alert>}
      </Panel>
      <SuccessAlert>{sent && t('invite.sent', { count: sent.expectedCount })}</SuccessAlert>
      {text.trim() && !fileProblem && (
        <TitledPanel
          title={t('message.preview')}
          action={
            <Button
              variant="contained"
              disabled={count === 0}
              onClick={() => setConfirming({ text, expectedCount: count })}
            >
              {t('invite.send', { count })}
            </Button>
          }
        >
          {preview ? (
            <ListPreview preview={preview} />
          ) : (
            <QueryPlaceholder query={query} describeFailure={(reason) => reason} />
          )}
        </TitledPanel>
      )}
      {confirming && (
        <InviteDialog batch={confirming} onSent={() => setSent(confirming)} onClose={closeDialog} />
      )}
    </>
  );
}

interface Batch {
  text: string;
  expectedCount: number;
}

interface InviteDialogProps {
  batch: Batch;
  onSent: () => void;
  onClose: () => void;
}

function InviteDialog({ batch, onSent, onClose }: InviteDialogProps): ReactNode {
  const { t } = useTranslation('club');
  const form = useForm({ defaultValues: { note: '' } });
  const [invite] = useInviteListMutation();
  const title = t('invite.send', { count: batch.expectedCount });
  return (
    <FormDialog
      form={form}
      title={title}
      confirmLabel={title}
      save={({ note }) => invite({ variables: { ...batch, note } })}
      onSuccess={onSent}
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="note"
        label={t('invite.note')}
        helperText={t('invite.noteHint')}
        multiline
        minRows={3}
        maxLength={MAX_LENGTH.message}
      />
    </FormDialog>
  );
}
