import { useApolloClient } from '@apollo/client/react';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { Row, SpreadRow } from '../../../ui/layout/layout';
import type { CatalogEntry, EditorKind } from './editor-kind';

interface EntryViewProps<Entry extends CatalogEntry> {
  kind: Pick<EditorKind<Entry, unknown, unknown>, 'name' | 'Details' | 'remove'>;
  entry: Entry;
  onEdit: () => void;
  onDeleted: () => Promise<void>;
}

export function EntryView<Entry extends CatalogEntry>({
  kind,
  entry,
  onEdit,
  onDeleted,
}: EntryViewProps<Entry>): ReactNode {
  const { t } = useTranslation('catalog');
  const client = useApolloClient();
  const [isDeleting, setDeleting] = useState(false);

  return (
    <>
      <SpreadRow>
        <Typography variant="h2">{entry.name}</Typography>
        <Row>
          <Button variant="outlined" onClick={onEdit}>
            {t('edit')}
          </Button>
          <Button variant="outlined" color="error" onClick={() => setDeleting(true)}>
            {t('delete')}
          </Button>
        </Row>
      </SpreadRow>
      <kind.Details entry={entry} />
      {isDeleting && (
        <ActionDialog
          title={t('deleteNamed', { name: entry.name })}
          confirmLabel={t('delete')}
          mutate={() => client.mutate({ mutation: kind.remove, variables: { id: entry.id } })}
          onSuccess={onDeleted}
          describeFailure={(reason) => t(`${kind.name}.deleteFailed`, { reason })}
          onClose={() => setDeleting(false)}
        >
          <Typography>{t(`${kind.name}.confirmDelete`, { name: entry.name })}</Typography>
          <Typography color="textSecondary">{t('charactersStay')}</Typography>
        </ActionDialog>
      )}
    </>
  );
}
