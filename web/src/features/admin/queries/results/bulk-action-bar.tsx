import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ROLES, type Role } from '../../../../../../rules/access/roles';
import type { Mutate } from '../../../../lib/actions/use-action';
import { SuccessAlert } from '../../../../ui/feedback/success-alert';
import { ActionDialog } from '../../../../ui/forms/action-dialog';
import { SelectField } from '../../../../ui/forms/select-field';
import { Row } from '../../../../ui/layout/layout';
import { OwnPasswordField } from '../../own-password-field';
import type { Filter } from '../query-state';
import {
  useBulkCancelSessionsMutation,
  useBulkDeleteSessionsMutation,
  useBulkSetUserRoleMutation,
  useBulkSetUserSuspendedMutation,
  type BulkResultFragment,
} from './bulk-actions.generated';

export const ACTIONS = {
  users: ['setRole', 'suspend', 'restore'],
  characters: [],
  gameSessions: ['cancel', 'delete'],
} as const;

type ActionName = (typeof ACTIONS)[keyof typeof ACTIONS][number];

/**
 * This is captured when the dialog opens, so later changes on the page cannot alter what is
 * confirmed.
 */
interface PendingAction {
  action: ActionName;
  filter: Filter;
  expectedCount: number;
}

interface BulkActionBarProps {
  actions: readonly ActionName[];
  filter: Filter;
  /** This is undefined while the matches are being counted. */
  matchCount?: number;
  selectedIds: string[];
  clearSelection: () => void;
  reload: () => Promise<unknown>;
}

export function BulkActionBar({
  actions,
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
        {actions.map((action) => (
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

function isDestructive(action: ActionName): boolean {
  return action !== 'setRole' && action !== 'restore';
}

interface ConfirmationProps {
  request: PendingAction;
  onDone: (result: BulkResultFragment) => void;
  onClose: () => void;
}

function Confirmation({
  request: { action, filter, expectedCount },
  onDone,
  onClose,
}: ConfirmationProps): ReactNode {
  const { t } = useTranslation(['queries', 'profile']);
  const [role, setRole] = useState<Role>('USER');
  const form = useForm({ defaultValues: { currentPassword: '' } });
  const [setRoles] = useBulkSetUserRoleMutation();
  const [setSuspended] = useBulkSetUserSuspendedMutation();
  const [cancel] = useBulkCancelSessionsMutation();
  const [remove] = useBulkDeleteSessionsMutation();

  // The cast is safe, because the filter was validated for the subject that offers these actions.
  const variables = { filter: filter as object, expectedCount };
  const mutations: Record<ActionName, Mutate<BulkResultFragment>> = {
    setRole: () => setRoles({ variables: { ...variables, role, ...form.getValues() } }),
    suspend: () => setSuspended({ variables: { ...variables, isSuspended: true } }),
    restore: () => setSuspended({ variables: { ...variables, isSuspended: false } }),
    cancel: () => cancel({ variables }),
    delete: () => remove({ variables }),
  };

  return (
    <ActionDialog
      title={t(`actions.${action}.title`, { count: expectedCount })}
      confirmLabel={t(`actions.${action}.label`)}
      destructive={isDestructive(action)}
      mutate={mutations[action]}
      onSuccess={onDone}
      onClose={onClose}
    >
      <Typography>{t(`actions.${action}.text`)}</Typography>
      {action === 'setRole' && (
        <SelectField
          label={t('column.role')}
          value={role}
          options={ROLES.map((value) => ({ value, label: t(`profile:role.${value}`) }))}
          onChoose={setRole}
        />
      )}
      {role === 'ADMIN' && <OwnPasswordField control={form.control} />}
    </ActionDialog>
  );
}
