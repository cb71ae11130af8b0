import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../../rules/limits';
import { ActionDialog } from '../../../../ui/forms/action-dialog';
import { FormDialog } from '../../../../ui/forms/form-dialog';
import { FormField } from '../../../../ui/forms/form-field';
import {
  SavedQueriesDocument,
  useDeleteSavedQueryMutation,
  useSaveQueryMutation,
  useUpdateSavedQueryMutation,
  type SavedQueryFragment,
} from './saved-queries.generated';

const REFETCH_LIST = { refetchQueries: [SavedQueriesDocument], awaitRefetchQueries: true };

interface DialogProps {
  saved: SavedQueryFragment;
  /** This is the query on the screen. */
  parameters: string;
  onClose: () => void;
}

/** Renames `saved`, or without it saves the query on the screen under a new name. */
export function NameDialog({
  saved,
  parameters,
  onClose,
}: Omit<DialogProps, 'saved'> & { saved?: SavedQueryFragment }): ReactNode {
  const { t } = useTranslation('queries');
  const form = useForm({ defaultValues: { name: saved?.name ?? '' } });
  const [save] = useSaveQueryMutation(REFETCH_LIST);
  const [update] = useUpdateSavedQueryMutation(REFETCH_LIST);
  const title = t(saved ? 'saved.rename' : 'saved.save');
  return (
    <FormDialog
      form={form}
      title={title}
      confirmLabel={title}
      save={({ name }) =>
        saved
          ? update({ variables: { id: saved.id, input: { name } } })
          : save({ variables: { input: { name, parameters } } })
      }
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

export function ReplaceDialog({ saved, parameters, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('queries');
  const [update] = useUpdateSavedQueryMutation(REFETCH_LIST);
  return (
    <ActionDialog
      title={t('saved.replace', { name: saved.name })}
      confirmLabel={t('saved.confirmReplace')}
      mutate={() => update({ variables: { id: saved.id, input: { parameters } } })}
      onClose={onClose}
    >
      {t('saved.replaceText')}
    </ActionDialog>
  );
}

export function DeleteDialog({ saved, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('queries');
  const [remove] = useDeleteSavedQueryMutation(REFETCH_LIST);
  return (
    <ActionDialog
      title={t('saved.delete')}
      confirmLabel={t('saved.delete')}
      mutate={() => remove({ variables: { id: saved.id } })}
      onClose={onClose}
    >
      {t('saved.deleteText', { name: saved.name })}
    </ActionDialog>
  );
}
