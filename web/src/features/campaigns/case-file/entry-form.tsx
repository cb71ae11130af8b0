import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ENTRY_KINDS, type EntryKind } from '../../../../../rules/case-file';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { showOnFields } from '../../../lib/actions/failures';
import { useAction, type Mutate } from '../../../lib/actions/use-action';
import { changedFields } from '../../../lib/forms/changed-fields';
import { useHasEdits } from '../../../lib/forms/use-has-edits';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Form } from '../../../ui/forms/form';
import { FormActions } from '../../../ui/forms/form-actions';
import { FormField } from '../../../ui/forms/form-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import type { CampaignProps } from '../campaign-props';
import {
  useCreateCaseEntryMutation,
  useUpdateCaseEntryMutation,
  type EntryResultFragment,
  type EntryViewFragment,
} from './case-file.generated';
import { MentionField } from './mention-field';

interface EntryValues {
  title: string;
  kind: EntryKind;
  body: string;
  secret: string;
  isHidden: boolean;
}

const BLANK: EntryValues = { title: '', kind: 'NOTE', body: '', secret: '', isHidden: false };

interface EntryFormProps extends CampaignProps {
  /** The entry as it was when the edit began. Without it, the form makes a new one. */
  entry?: EntryViewFragment;
  onSaved: (entryId: string) => void;
  cancel: string | (() => void);
}

function valuesOfEntry({ title, kind, body, secret, isHidden }: EntryViewFragment): EntryValues {
  return { title, kind, body, isHidden, secret: secret ?? '' };
}

export function EntryForm({ campaign, entry, onSaved, cancel }: EntryFormProps): ReactNode {
  const { t } = useTranslation(['campaigns', 'common']);
  const opened = entry ? valuesOfEntry(entry) : BLANK;
  const form = useForm({ defaultValues: opened });
  const { control } = form;
  const { run, pending, failures, succeeded } = useAction();
  const [create] = useCreateCaseEntryMutation();
  const [update] = useUpdateCaseEntryMutation();

  function save(values: EntryValues): ReturnType<Mutate<EntryResultFragment>> {
    if (!entry) return create({ variables: { campaignId: campaign.id, input: values } });
    const base = { title: opened.title, body: opened.body, secret: entry.secret };
    return update({ variables: { id: entry.id, input: changedFields(opened, values), base } });
  }
  const submit = form.handleSubmit((values) =>
    run(() => save(values), {
      onSuccess: (result) => onSaved(result.entry?.id ?? ''),
      onFailure: (found) => showOnFields(form, found),
    }),
  );
  const hasEdits = useHasEdits(form) && !succeeded;

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: { sm: '2fr 1fr' } }}>
        <FormField
          control={control}
          name="title"
          label={t('entry.title')}
          maxLength={MAX_LENGTH.sessionTitle}
          required
        />
        <FormField
          control={control}
          name="kind"
          label={t('caseFile.kind')}
          options={ENTRY_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
        />
      </Box>
      <MentionField
        campaign={campaign}
        control={control}
        name="body"
        onInsert={(text) => form.setValue('body', text, { shouldDirty: true })}
        label={t('entry.body')}
        helperText={t('entry.bodyHint')}
        minRows={6}
      />
      {campaign.viewerCanHost && (
        <>
          <MentionField
            campaign={campaign}
            control={control}
            name="secret"
            onInsert={(text) => form.setValue('secret', text, { shouldDirty: true })}
            label={t('entry.secret')}
            helperText={t('entry.secretHint')}
            minRows={2}
          />
          <FormSwitch control={control} name="isHidden" label={t('entry.hideUntilShown')} />
        </>
      )}
      <FailureAlert failures={failures} />
      <FormActions
        submitLabel={t('common:actions.save')}
        pending={pending || succeeded}
        cancel={cancel}
      />
    </Form>
  );
}
