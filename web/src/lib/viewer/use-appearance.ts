import { useReactiveVar } from '@apollo/client/react';
import { useColorScheme } from '@mui/material/styles';
import { useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_LANGUAGE, languageOf, type Language } from '../../../../rules/languages';
import { changedFields } from '../forms/changed-fields';
import { hasLanguageFailed, switchLanguage } from '../i18n/i18n';
import { useViewer } from './use-viewer';
import { useSaveAppearanceMutation, type ViewerFragment } from './viewer.generated';

export interface Appearance {
  darkMode: boolean;
  language: Language;
}

interface AppearanceControl {
  appearance: Appearance;
  /** Applies at once, is remembered by this browser, and is saved to the account if there is one. */
  change: (changes: Partial<Appearance>) => void;
  saveError: unknown;
}

let unsaved: Partial<Appearance> = {};

/** Returns the choices made on this page that are not yet saved to the account. */
export function unsavedAppearance(): Partial<Appearance> {
  return unsaved;
}

export function markAppearanceSaved(saved: Partial<Appearance>): void {
  unsaved = changedFields(saved, unsaved);
}

function markAppearanceUnsaved(changes: Partial<Appearance>): void {
  unsaved = { ...unsaved, ...changes };
}

export function useAppearance(): AppearanceControl {
  const viewer = useViewer();
  const { i18n } = useTranslation();
  const { mode, setMode } = useColorScheme();
  const [save, { error }] = useSaveAppearanceMutation();

  function saveToAccount(changes: Partial<Appearance>): void {
    if (!viewer) return;
    markAppearanceUnsaved(changes);
    save({ variables: { input: changes } }).then(
      () => markAppearanceSaved(changes),
      () => undefined,
    );
  }

  return {
    appearance: {
      darkMode: mode !== 'light',
      language: languageOf(i18n.language) ?? DEFAULT_LANGUAGE,
    },
    change({ darkMode, language }) {
      if (darkMode !== undefined) {
        setMode(darkMode ? 'dark' : 'light');
        saveToAccount({ darkMode });
      }
      if (language)
        void switchLanguage(language).then((isShown) => isShown && saveToAccount({ language }));
    },
    saveError: error,
  };
}

/**
 * Applies the account's theme and language, on signing in and whenever they change. Returns false
 * while the language is still loading.
 */
export function useAccountAppearance(viewer: ViewerFragment | null): boolean {
  const { i18n } = useTranslation();
  const { setMode } = useColorScheme();
  const { darkMode, language } = viewer?.settings ?? {};
  const hasFailed = useReactiveVar(hasLanguageFailed);
  useLayoutEffect(() => {
    if (darkMode !== undefined) setMode(darkMode ? 'dark' : 'light');
  }, [darkMode, setMode]);
  useLayoutEffect(() => {
    if (language) void switchLanguage(language);
  }, [language]);
  return !language || language === i18n.language || hasFailed;
}
