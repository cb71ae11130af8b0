import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { urls } from '../../../lib/navigation/urls';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { useFilterStatus } from '../../../ui/filters/filter-status';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { CopyButton } from '../../../ui/forms/copy-button';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { SelectField } from '../../../ui/forms/select-field';
import { Row } from '../../../ui/layout/layout';
import { readQuery, writeQuery } from './query-state';
import {
  SavedQueriesDocument,
  useDeleteSavedQueryMutation,
  useSavedQueriesQuery,
  useSaveQueryMutation,
  type SavedQueryFragment,
} from './saved-queries.generated';

const REFETCH_LIST = { refetchQueries: [SavedQueriesDocument], awaitRefetchQueries: true };

/** A script may have saved the same query with its parameters in another order. */
function normalized(parameters: string): string | null {
  const query = readQuery(new URLSearchParams(parameters));
  return query && writeQuery(query);
}

interface SavedQueriesProps {
  parameters: string;
  onOpen: (parameters: string) => void;
}

export function SavedQueries({ parameters, onOpen }: SavedQueriesProps): ReactNode {
  const { t } = useTranslation('queries');
  const savedQuery = useSavedQueriesQuery({ fetchPolicy: 'no-cache' });
  const saved = savedQuery.data?.savedQueries ?? [];
  const [remove] = useDeleteSavedQueryMutation(REFETCH_LIST);
  const [isSaving, setSaving] = useState(false);
  const [deleting, setDeleting] = useState<SavedQueryFragment | null>(null);
  // Saving waits until every filter is applied, or the saved query would match more than it seems
  // to.
  const isApplied = useFilterStatus() === 'applied';
  const current = saved.find((query) => normalized(query.parameters) === parameters);

  function open(id: string): void {
    onOpen(saved.find((query) => query.id === id)?.parameters ?? '');
  }

  if (savedQuery.error) return <QueryPlaceholder query={savedQuery} />;
  return (
    <Row sx={{ gap: 1 }}>
      <SelectField
        size="small"
        label={t('saved.label')}
        value={current?.id ?? ''}
        options={[
          { value: '', label: t('saved.new') },
          ...saved.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChoose={open}
        sx={{ flex: '0 1 300px' }}
      />
      {current ? (
        <Button size="small" variant="outlined" color="error" onClick={() => setDeleting(current)}>
          {t('saved.delete')}
        </Button>
      ) : (
        <Button
          size="small"
          variant="outlined"
          disabled={!isApplied}
          onClick={() => setSaving(true)}
        >
          {t('saved.save')}
        </Button>
      )}
      <CopyButton
        size="small"
        disabled={!isApplied}
        label={t('copyLink')}
        text={window.location.origin + urls.admin.queryWith(parameters)}
      />
      {isSaving && <SaveDialog parameters={parameters} onClose={() => setSaving(false)} />}
      {deleting && (
        <ActionDialog
          title={t('saved.delete')}
          confirmLabel={t('saved.delete')}
          mutate={() => remove({ variables: { id: deleting.id } })}
          onClose={() => setDeleting(null)}
        >
          {t('saved.deleteText', { name: deleting.name })}
        </ActionDialog>
      )}
    </Row>
  );
}

function SaveDialog({
  parameters,
  onClose,
}: {
  parameters: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('queries');
  const form = useForm({ defaultValues: { name: '' } });
  const [save] = useSaveQueryMutation(REFETCH_LIST);
  return (
    <FormDialog
      form={form}
      title={t('saved.save')}
      confirmLabel={t('saved.save')}
      save={({ name }) => save({ variables: { input: { name, parameters } } })}
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="name"
        label={t('saved.name')}
        helperText={t('saved.hint')}
        required
        autoFocus
        maxLength={MAX_LENGTH.savedQueryName}
      />
    </FormDialog>
  );
}
