import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languageOf } from '../../../../rules/languages';
import { LANGUAGE_OPTIONS } from '../../lib/i18n/language-names';
import { useAppearance } from '../../lib/viewer/use-appearance';
import { FOCUS_RING } from '../../ui/theme/global-styles';
import { CONTROL_IDS } from './control-ids';

/** Shows the language's code, under an invisible native select that opens the list. */
export function LanguageSwitch(): ReactNode {
  const { t } = useTranslation();
  const { appearance, change } = useAppearance();
  return (
    <Box
      sx={{
        position: 'relative',
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: 36,
        height: 40,
        borderRadius: 1,
        fontWeight: 700,
        color: 'text.secondary',
        '&:hover': { bgcolor: 'action.hover' },
        '&:has(:focus-visible)': FOCUS_RING,
        '& select': {
          position: 'absolute',
          inset: 0,
          width: '100%',
          opacity: 0,
          cursor: 'pointer',
          fontSize: '1rem',
        },
      }}
    >
      <span aria-hidden>{appearance.language.toUpperCase()}</span>
      <select
        id={CONTROL_IDS.language}
        aria-label={t('nav.language')}
        value={appearance.language}
        onChange={(event) => change({ language: languageOf(event.target.value) })}
      >
        {LANGUAGE_OPTIONS.map(({ value, label }) => (
          <option key={value} value={value} lang={value}>
            {label}
          </option>
        ))}
      </select>
    </Box>
  );
}
