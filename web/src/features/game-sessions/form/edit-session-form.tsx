import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { showOnFields } from '../../../lib/failures';
import { urls } from '../../../lib/urls';
import { useAction } from '../../../lib/use-action';
import { FailureAlert } from '../../../ui/failure-alert';
import { Form } from '../../../ui/form';
import { FormActions } from '../../../ui/form-actions';
import { FollowingCheckbox } from '../series/following-checkbox';
import { useUpdateSessionMutation, type SessionDetailFragment } from '../session.generated';
import { SessionFields } from './session-fields';
import { changesBetween, RENAMED_FIELDS, valuesOf } from './session-values';

export function EditSessionForm({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const navigate = useNavigate();
  const [opened] = useState(() => valuesOf(session));
  const [expectedVersion, setExpectedVersion] = useState<number | null>(session.version);
  const form = useForm({ defaultValues: opened });
  const { run, pending, failures, succeeded } = useAction();
  const [updateSession] = useUpdateSessionMutation();
  const [andFollowing, setAndFollowing] = useState(false);
  const { id } = session;

  const submit = form.handleSubmit((values) =>
    run(
      () =>
        updateSession({
          variables: { id, expectedVersion, andFollowing, input: changesBetween(opened, values) },
        }),
      {
        onSuccess: () => navigate(urls.session(id)),
        onFailure(found) {
          // Once told, the user may save again to put their changes on top of the other edit.
          if (found.some(({ code }) => code === 'CONFLICT')) setExpectedVersion(null);
          return showOnFields(form, found, RENAMED_FIELDS);
        },
      },
    ),
  );

  const isConflict = failures.some(({ code }) => code === 'CONFLICT');
  return (
    <Form onSubmit={submit}>
      <SessionFields control={form.control} />
      <FollowingCheckbox session={session} checked={andFollowing} onChange={setAndFollowing} />
      <FailureAlert
        failures={failures}
        phrase={(reason) => t(isConflict ? 'form.conflict' : 'form.saveFailed', { reason })}
      />
      <FormActions
        submitLabel={t('form.save')}
        pending={pending || succeeded}
        cancel={urls.session(id)}
      />
    </Form>
  );
}
