import { useReactiveVar } from '@apollo/client/react';
import Snackbar from '@mui/material/Snackbar';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { wasAlreadySaved } from '../../lib/api/idempotency';

const SHOWN_MS = 8000;

/** Says that a repeated action had already been saved. Otherwise it would seem to do nothing. */
export function AlreadySavedNotice(): ReactNode {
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
