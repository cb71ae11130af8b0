import type { ReactiveVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import Snackbar from '@mui/material/Snackbar';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { wasAlreadySaved } from '../../lib/api/idempotency';
import { hasLanguageFailed } from '../../lib/i18n/i18n';

const SHOWN_MS = 8000;

function Notice({ flag, text }: { flag: ReactiveVar<boolean>; text: string }): ReactNode {
  return (
    <Snackbar
      open={useReactiveVar(flag)}
      message={text}
      autoHideDuration={SHOWN_MS}
      onClose={() => flag(false)}
    />
  );
}

/** Explains actions that would otherwise seem to do nothing. */
export function Notices(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Notice flag={wasAlreadySaved} text={t('alreadySaved')} />
      <Notice flag={hasLanguageFailed} text={t('failure.language')} />
    </>
  );
}
