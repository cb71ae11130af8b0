import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { confirmDiscard, hasUnsavedEdits } from '../../lib/navigation/use-unsaved-warning';
import { Row } from '../layout/layout';

interface FormActionsProps {
  submitLabel: string;
  pending: boolean;
  /** This is either a path that Cancel links to, or a function that it calls. */
  cancel?: string | (() => void);
}

export function FormActions({ submitLabel, pending, cancel }: FormActionsProps): ReactNode {
  const { t } = useTranslation();
  const cancelProps =
    typeof cancel === 'string'
      ? { href: cancel }
      : { onClick: () => (!hasUnsavedEdits() || confirmDiscard()) && cancel?.() };
  return (
    <Row>
      <Button type="submit" variant="contained" disabled={pending}>
        {pending ? t('actions.saving') : submitLabel}
      </Button>
      {cancel && (
        <Button color="inherit" disabled={pending} {...cancelProps}>
          {t('actions.cancel')}
        </Button>
      )}
    </Row>
  );
}
