import type { ReactiveVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import Box from '@mui/material/Box';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { wasAlreadySaved } from '../../lib/api/idempotency';
import { hasLanguageFailed } from '../../lib/i18n/i18n';
import { NOTICE_MS } from './notice-time';

export const AT_THE_BOTTOM = {
  position: 'fixed',
  zIndex: 'snackbar',
  left: 16,
  bottom: 16,
  maxWidth: 'calc(100% - 32px)',
  px: 2,
  py: 1.5,
  borderRadius: 1,
  color: 'background.default',
  bgcolor: 'text.primary',
};

/** Material UI's Snackbar would add to what every page loads. */
function Notice({ flag, text }: { flag: ReactiveVar<boolean>; text: string }): ReactNode {
  const isShown = useReactiveVar(flag);
  useEffect(() => {
    if (!isShown) return undefined;
    const timer = setTimeout(() => flag(false), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [isShown, flag]);
  return (
    isShown && (
      <Box role="alert" sx={AT_THE_BOTTOM}>
        {text}
      </Box>
    )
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
