import { useReactiveVar } from '@apollo/client/react';
import Snackbar from '@mui/material/Snackbar';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { wasAlreadySaved } from '../../lib/api/idempotency';

const SHOWN_MS = 8000;

/** Without it, a tap that was taken for a retry would seem to have done nothing. */
export function RepeatNotice(): ReactNode {
  const { t } = useTranslation();
  return (
    <Snackbar
      open={useReactiveVar(wasAlreadySaved)}
      message={t('alreadySaved')}
      autoHideDuration={SHOWN_MS}
      onClose={() => wasAlreadySaved(false)}
    />
  );
}
