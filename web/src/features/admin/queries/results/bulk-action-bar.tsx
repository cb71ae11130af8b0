import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Filter } from '../../../../../../rules/query-state';
import { SuccessAlert } from '../../../../ui/feedback/success-alert';
import { Row } from '../../../../ui/layout/layout';
import { MessageButton } from '../../messages/message-button';
import { ACTIONS, isDestructive, type PendingAction } from './bulk-actions';
import { type BulkResultFragment } from './bulk-actions.generated';
import { Confirmation } from './confirmation';

interface BulkActionBarProps {
  subject: keyof typeof ACTIONS;
  filter: Filter;
  /** This is undefined while the matches are being counted. */
  matchCount?: number;
  selectedIds: string[];
  clearSelection: () => void;
  reload: () => Promise<unknown>;
}

export function BulkActionBar({
  subject,
  filter,
  matchCount,
  selectedIds,
  clearSelection,
  reload,
}: BulkActionBarProps): ReactNode {
  const { t } = useTranslation('queries');
  const [request, setRequest] = useState<PendingAction | null>(null);
  const [outcome, setOutcome] = useState<BulkResultFragment['outcome']>(null);
  const hasSelection = selectedIds.length > 0;
  const target = hasSelection
    ? { filter: { id: selectedIds }, expectedCount: selectedIds.length }
    : { filter, expectedCount: matchCount ?? 0 };

  function close(): void {
    setRequest(null);
    reload().catch(() => undefined);
  }

  return (
    <>
      <Row role="group" aria-label={t('actions.label')} sx={{ gap: 1 }}>
        <Typography sx={{ mr: 0.5 }}>
          {hasSelection
            ? t('actions.onSelected', { count: selectedIds.length })
            : t('actions.onAll')}
        </Typography>
        <MessageButton
          subject={subject}
          filter={target.filter}
          disabled={target.expectedCount === 0}
        />
        {ACTIONS[subject].map((action) => (
          <Button
            key={action}
            size="small"
            variant="outlined"
            color={isDestructive(action) ? 'error' : 'primary'}
            disabled={target.expectedCount === 0}
            onClick={() => setRequest({ action, ...target })}
          >
            {t(`actions.${action}.label`)}
          </Button>
        ))}
        {hasSelection && (
          <Button size="small" color="inherit" onClick={clearSelection}>
            {t('actions.clear')}
          </Button>
        )}
      </Row>
      <SuccessAlert>
        {outcome &&
          !request &&
          t('actions.done', { changed: outcome.changedCount, matched: outcome.matchedCount })}
      </SuccessAlert>
      {request && (
        <Confirmation
          request={request}
          onClose={close}
          onDone={(result) => {
            setOutcome(result.outcome);
            clearSelection();
          }}
        />
      )}
    </>
  );
}
