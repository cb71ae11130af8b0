import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { writeQuery } from '../../../../../../rules/query-state';
import { READY_QUESTION_NAMES, READY_QUESTIONS } from '../../../../../../rules/ready-questions';
import { urls } from '../../../../lib/navigation/urls';
import { QueryPlaceholder } from '../../../../ui/feedback/query-placeholder';
import { useFilterStatus } from '../../../../ui/filters/filter-status';
import { CopyButton } from '../../../../ui/forms/copy-button';
import { SelectField } from '../../../../ui/forms/select-field';
import { Row } from '../../../../ui/layout/layout';
import { readQuery } from '../read-query';
import { useSavedQueriesQuery, type SavedQueryFragment } from './saved-queries.generated';
import { DeleteDialog, NameDialog, ReplaceDialog } from './saved-query-dialogs';

const DIALOGS = { rename: NameDialog, replace: ReplaceDialog, delete: DeleteDialog };
const BUTTON = { size: 'small', variant: 'outlined' } as const;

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
  const questions = READY_QUESTION_NAMES.map((id) => ({
    id,
    name: t(`question.${id}`),
    parameters: writeQuery(READY_QUESTIONS[id]),
  }));
  const [isSaving, setSaving] = useState(false);
  const [asking, setAsking] = useState<{
    dialog: keyof typeof DIALOGS;
    saved: SavedQueryFragment;
  }>();
  // This remembers the saved query that the one on the screen was made from, so it can be replaced.
  const [openedId, setOpenedId] = useState<string>();
  // Saving waits until every filter is applied, or the saved query would match more than it seems to.
  const isApplied = useFilterStatus() === 'applied';

  const all = [...questions, ...saved];
  const same = all.filter((query) => normalized(query.parameters) === parameters);
  const current = same.find(({ id }) => id === openedId) ?? same.at(-1);
  if (current && current.id !== openedId) setOpenedId(current.id);
  const opened = saved.find(({ id }) => id === openedId);
  const Dialog = asking && DIALOGS[asking.dialog];

  function open(id: string): void {
    setOpenedId(id);
    onOpen(all.find((query) => query.id === id)?.parameters ?? '');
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
          ...all.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChoose={open}
        sx={{ flex: '0 1 420px' }}
      />
      {!current && (
        <Button {...BUTTON} disabled={!isApplied} onClick={() => setSaving(true)}>
          {t('saved.save')}
        </Button>
      )}
      {!current && opened && (
        <Button
          {...BUTTON}
          disabled={!isApplied}
          onClick={() => setAsking({ dialog: 'replace', saved: opened })}
        >
          {t('saved.replace', { name: opened.name })}
        </Button>
      )}
      {current && opened && (
        <>
          <Button {...BUTTON} onClick={() => setAsking({ dialog: 'rename', saved: opened })}>
            {t('saved.rename')}
          </Button>
          <Button
            {...BUTTON}
            color="error"
            onClick={() => setAsking({ dialog: 'delete', saved: opened })}
          >
            {t('saved.delete')}
          </Button>
        </>
      )}
      <CopyButton
        size="small"
        disabled={!isApplied}
        label={t('copyLink')}
        text={window.location.origin + urls.admin.queryWith(parameters)}
      />
      {isSaving && <NameDialog parameters={parameters} onClose={() => setSaving(false)} />}
      {Dialog && (
        <Dialog saved={asking.saved} parameters={parameters} onClose={() => setAsking(undefined)} />
      )}
    </Row>
  );
}
