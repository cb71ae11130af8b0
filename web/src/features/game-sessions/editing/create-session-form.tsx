import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { showOnFields } from '../../../lib/actions/failures';
import { useAction } from '../../../lib/actions/use-action';
import { useHasEdits } from '../../../lib/forms/use-has-edits';
import { urls } from '../../../lib/navigation/urls';
import { ViewerDocument } from '../../../lib/viewer/viewer.generated';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Form } from '../../../ui/forms/form';
import { FormActions } from '../../../ui/forms/form-actions';
import type { SessionDetailFragment } from '../session.generated';
import { useCreateSessionMutation } from './editing.generated';
import { SeriesFields } from './series-fields';
import { SessionFields } from './session-fields';
import { blankValues, RENAMED_FIELDS, toInput, valuesOfCopy } from './session-values';

/** If `original` is given, the form starts as a copy of that session without its date. */
export function CreateSessionForm({ original }: { original?: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const navigate = useNavigate();
  const form = useForm({
    defaultValues: original ? valuesOfCopy(original) : blankValues(),
  });
  const { run, pending, failures, succeeded } = useAction();
  // Hosting confirms the viewer's display name.
  const [createSession] = useCreateSessionMutation({ refetchQueries: [ViewerDocument] });

  const submit = form.handleSubmit((values) =>
    run(() => createSession({ variables: { input: toInput(values) } }), {
      onSuccess: () => navigate(urls.dashboard('sessions'), { replace: true }),
      onFailure: (found) => showOnFields(form, found, RENAMED_FIELDS),
    }),
  );
  const hasEdits = useHasEdits(form) && !succeeded;

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <SessionFields control={form.control} showsDirections>
        <SeriesFields control={form.control} />
      </SessionFields>
      <FailureAlert
        failures={failures}
        describeFailure={(reason) => t('form.createFailed', { reason })}
      />
      <FormActions
        submitLabel={t('form.submit')}
        pending={pending || succeeded}
        cancel={urls.dashboard('sessions')}
      />
    </Form>
  );
}
