import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { CharacterWizard } from '../../features/characters/wizard/character-wizard';
import type { WizardState } from '../../lib/navigation/navigation-state';
import { Page } from '../../ui/layout/page';

export default function CreateCharacterPage(): ReactNode {
  const { t } = useTranslation('characters');
  const opening = useLocation().state as WizardState | null;
  return (
    <Page title={t('wizard.title')}>
      {opening?.message && (
        <Alert severity="info" role="status">
          {opening.message}
        </Alert>
      )}
      <CharacterWizard />
    </Page>
  );
}
