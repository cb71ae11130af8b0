import { useApolloClient } from '@apollo/client/react';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { matchesSearch } from '../../../../../rules/text';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { SuccessAlert } from '../../../ui/feedback/success-alert';
import { AdminPage } from '../../../ui/layout/admin-page';
import { Hint, ListRow, MasterDetail } from '../../../ui/layout/master-detail';
import { useCatalogQuery } from '../catalog.generated';
import { evictCatalog } from '../evict-catalog';
import type { CatalogEntry, EditorKind } from './editor-kind';
import { EntryForm } from './entry-form';
import { EntryView } from './entry-view';

/** A list with at least this many entries gets a search box. */
const MIN_ENTRIES_FOR_SEARCH = 12;

interface EditorState {
  mode: 'none' | 'viewing' | 'editing' | 'creating';
  id?: string;
  done?: 'created' | 'updated' | 'deleted';
}

export function CatalogEditor<Entry extends CatalogEntry, Values extends FieldValues, Input>({
  kind,
}: {
  kind: EditorKind<Entry, Values, Input>;
}): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const client = useApolloClient();
  const query = useCatalogQuery({ fetchPolicy: 'no-cache' });
  const [{ mode, id, done }, setState] = useState<EditorState>({ mode: 'none' });
  const [search, setSearch] = useState('');
  const title = t(`${kind.name}.title`);
  const catalog = query.data ?? query.previousData;
  const waiting = (
    <QueryPlaceholder
      query={query}
      label={t(`${kind.name}.loading`)}
      describeFailure={(reason) => t(`${kind.name}.loadFailed`, { reason })}
    />
  );
  if (!catalog) return <AdminPage title={title}>{waiting}</AdminPage>;

  const entries = kind.entriesOf(catalog);
  const selected = entries.find((entry) => entry.id === id);
  const isInForm = mode === 'editing' || mode === 'creating';
  const rows = entries
    .map((entry) => ({ id: entry.id, title: entry.name, ...kind.rowOf(entry, t) }))
    .filter((row) => matchesSearch(`${row.title} ${row.detail}`, search));

  async function finish(next: EditorState): Promise<void> {
    evictCatalog(client);
    // The change is already saved, and the list shows its own error if reloading fails.
    await query.refetch().catch(() => undefined);
    setState(next);
  }

  const tools = (
    <>
      <Button
        variant="contained"
        disabled={isInForm}
        onClick={() => setState({ mode: 'creating' })}
      >
        {t('addNew')}
      </Button>
      {(entries.length >= MIN_ENTRIES_FOR_SEARCH || search) && (
        <TextField
          type="search"
          size="small"
          label={t('search')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          slotProps={{ inputLabel: { shrink: true } }}
        />
      )}
    </>
  );
  const list = (
    <>
      {query.error && waiting}
      {rows.length === 0 && <Hint>{t(`${kind.name}.none`)}</Hint>}
      {rows.map(({ id: rowId, ...row }) => (
        <ListRow
          key={rowId}
          {...row}
          isSelected={rowId === id}
          disabled={isInForm}
          onSelect={() => setState({ mode: 'viewing', id: rowId })}
        />
      ))}
    </>
  );

  return (
    <AdminPage title={title}>
      <MasterDetail
        tools={tools}
        list={list}
        listWidth={270}
        detailLabel={t('details')}
        shown={mode === 'none' ? (done ?? null) : `${mode} ${id}`}
      >
        <SuccessAlert>{done && t(`${kind.name}.${done}`)}</SuccessAlert>
        {isInForm && (
          <EntryForm
            kind={kind}
            catalog={catalog}
            entry={selected}
            reload={async () => (await query.refetch()).data ?? catalog}
            onSaved={(savedId) =>
              finish({ mode: 'viewing', id: savedId, done: selected ? 'updated' : 'created' })
            }
            onCancel={() => setState(selected ? { mode: 'viewing', id } : { mode: 'none' })}
          />
        )}
        {!isInForm && selected && (
          <EntryView
            kind={kind}
            entry={selected}
            onEdit={() => setState({ mode: 'editing', id })}
            onDeleted={() => finish({ mode: 'none', done: 'deleted' })}
          />
        )}
        {!isInForm && !selected && <Hint>{t(`${kind.name}.select`)}</Hint>}
      </MasterDetail>
    </AdminPage>
  );
}
