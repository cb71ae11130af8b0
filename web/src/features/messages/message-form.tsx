import Button from '@mui/material/Button';
import type { KeyboardEvent, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../rules/limits';
import { useAction } from '../../lib/actions/use-action';
import { useHasEdits } from '../../lib/forms/use-has-edits';
import type { Owner } from '../../lib/session-or-campaign';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { Form } from '../../ui/forms/form';
import { FormField } from '../../ui/forms/form-field';
import { Row } from '../../ui/layout/layout';
import { usePostMessageMutation, type BoardMessageFragment } from './board.generated';

interface MessageFormProps {
  owner: Owner;
  onPosted: (message: BoardMessageFragment) => void;
}

export function MessageForm({ owner, onPosted }: MessageFormProps): ReactNode {
  const { t } = useTranslation('hosting');
  const form = useForm({ defaultValues: { body: '' } });
  const [post] = usePostMessageMutation();
  const { run, pending, failures } = useAction();

  const submit = form.handleSubmit(({ body }) =>
    run(() => post({ variables: { ...owner, body } }), {
      onSuccess({ message }) {
        if (message) onPosted(message);
        // Text that was typed while the message was being sent is kept.
        form.reset({ body: form.getValues('body').replace(body, '') }, { keepDefaultValues: true });
      },
    }),
  );

  function submitOnShortcut(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void submit(event);
  }
  const hasEdits = useHasEdits(form);

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <Row sx={{ alignItems: 'start', justifyContent: 'end' }}>
        <FormField
          control={form.control}
          name="body"
          label={t('board.message')}
          size="small"
          required
          multiline
          maxRows={8}
          maxLength={MAX_LENGTH.message}
          onKeyDown={submitOnShortcut}
          sx={{ flex: '1 1 220px' }}
        />
        <Button type="submit" variant="contained" disabled={pending}>
          {t('board.post')}
        </Button>
      </Row>
      <FailureAlert failures={failures} />
    </Form>
  );
}
