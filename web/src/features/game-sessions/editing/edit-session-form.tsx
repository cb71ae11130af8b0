import { useApolloClient } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { showOnFields } from '../../../lib/actions/failures';
import { useAction } from '../../../lib/actions/use-action';
import { useHasEdits } from '../../../lib/forms/use-has-edits';
import { urls } from '../../../lib/navigation/urls';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Form } from '../../../ui/forms/form';
import { FormActions } from '../../../ui/forms/form-actions';
import { FollowingCheckbox } from '../series/following-checkbox';
import {
  SessionDocument,
  useUpdateSessionMutation,
  type SessionDetailFragment,
  type UpdateSessionMutation,
} from '../session.generated';
import { FollowingChanges } from './following-changes';
import { SessionFields } from './session-fields';
import {
  changesBetween,
  allShownFields,
  RENAMED_FIELDS,
  valuesOf,
  mergeEdits,
  type SessionValues,
} from './session-values';

export function EditSessionForm({ session }: { session: SessionDetailFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const navigate = useNavigate();
  // This is the version of the session that the form was filled from.
  const [opened, setOpened] = useState(session);
  const form = useForm({ defaultValues: valuesOf(opened) });
  const { run, pending, failures, succeeded } = useAction();
  const [updateSession] = useUpdateSessionMutation();
  const client = useApolloClient();
  const [andFollowing, setAndFollowing] = useState(false);
  const { id, version: expectedVersion, viewerCanSeeDirections: showsDirections } = opened;

  /** Merges someone else's edit into the form, so that saving again does not undo it. */
  async function reloadAfterConflict(): Promise<void> {
    const { data } = await client.query({
      query: SessionDocument,
      variables: { id },
      fetchPolicy: 'network-only',
    });
    const newer = data?.gameSession;
    if (!newer) return;
    const merged = mergeEdits(valuesOf(newer), valuesOf(opened), form.getValues());
    form.reset(valuesOf(newer));
    form.reset(merged, { keepDefaultValues: true });
    setOpened(newer);
  }

  async function save(values: SessionValues): Promise<{ data?: UpdateSessionMutation }> {
    const input = andFollowing
      ? allShownFields(values, { showsDirections })
      : changesBetween(valuesOf(opened), values);
    const answer = await updateSession({ variables: { id, expectedVersion, andFollowing, input } });
    if (answer.data?.result?.userErrors.some(({ code }) => code === 'CONFLICT'))
      await reloadAfterConflict();
    return answer;
  }

  const submit = form.handleSubmit((values) =>
    run(() => save(values), {
      onSuccess: () => navigate(urls.session(id)),
      onFailure: (found) => showOnFields(form, found, RENAMED_FIELDS),
    }),
  );

  const isConflict = failures.some(({ code }) => code === 'CONFLICT');
  const hasEdits = useHasEdits(form) && !succeeded;

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <SessionFields control={form.control} showsDirections={showsDirections} />
      <FollowingCheckbox session={opened} checked={andFollowing} onChange={setAndFollowing} />
      {andFollowing && (
        <FollowingChanges key={expectedVersion} session={opened} control={form.control} />
      )}
      <FailureAlert
        failures={failures}
        describeFailure={(reason) =>
          t(isConflict ? 'form.conflict' : 'form.saveFailed', { reason })
        }
      />
      <FormActions
        submitLabel={t('form.save')}
        pending={pending || succeeded}
        cancel={urls.session(id)}
      />
    </Form>
  );
}
