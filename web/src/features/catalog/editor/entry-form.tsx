import { useApolloClient } from '@apollo/client/react';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Mutate } from '../../../lib/actions/use-action';
import { EditorForm } from '../../../ui/forms/editor/editor-form';
import type { Catalog, CatalogEntry, EditorKind, SavePayload } from './editor-kind';

interface EntryFormProps<Entry extends CatalogEntry, Values, Input> {
  kind: EditorKind<Entry, Values, Input>;
  /** Only `reload` changes this, so it holds the versions that the form was filled from. */
  catalog: Catalog;
  /** If this is omitted, the form creates a new entry. */
  entry?: Entry;
  reload: () => Promise<Catalog>;
  onSaved: (id: string | undefined) => Promise<void>;
  onCancel: () => void;
}

export function EntryForm<Entry extends CatalogEntry, Values extends FieldValues, Input>(
  props: EntryFormProps<Entry, Values, Input>,
): ReactNode {
  const { kind, catalog, entry, reload, onSaved, onCancel } = props;
  const { t } = useTranslation(['catalog', 'admin']);
  const client = useApolloClient();

  function save(values: Values): ReturnType<Mutate<SavePayload>> {
    const input = kind.inputOf(values, catalog);
    if (!entry) return client.mutate({ mutation: kind.create, variables: { input } });
    return client.mutate({
      mutation: kind.update,
      variables: { id: entry.id, input, expectedVersion: entry.version },
    });
  }

  async function reloadAfterConflict(): Promise<Values | null> {
    const latest = kind.entriesOf(await reload()).find(({ id }) => id === entry?.id);
    return entry && !latest ? null : kind.valuesOf(latest);
  }

  return (
    <EditorForm
      initial={kind.valuesOf(entry)}
      save={save}
      reloadAfterConflict={reloadAfterConflict}
      onSaved={({ saved }) => onSaved(saved?.id)}
      submitLabel={entry ? t('admin:form.save') : t(`${kind.name}.create`)}
      describeFailure={(reason) => t(`${kind.name}.saveFailed`, { reason })}
      cancel={onCancel}
    >
      <Typography variant="h2">
        {entry ? t('editNamed', { name: entry.name }) : t(`${kind.name}.new`)}
      </Typography>
      <kind.Fields prefix="" catalog={catalog} />
    </EditorForm>
  );
}
