import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { WizardSteps } from './wizard-steps';
import { useWizardCatalogQuery } from './wizard.generated';

export function CharacterWizard(): ReactNode {
  const { t } = useTranslation(['characters', 'errors']);
  // The catalog is fetched on every visit, so that an admin's edit shows at once.
  const { data, error, refetch } = useWizardCatalogQuery({ fetchPolicy: 'cache-and-network' });

  if (!data)
    return (
      <QueryPlaceholder
        query={{ error, refetch }}
        failedTitle={t('wizard.loadFailed')}
        label={t('wizard.loading')}
      />
    );
  if (!data.classes.some(({ isComplete }) => isComplete)) {
    return (
      <EmptyState
        emblem="open-book"
        title={t('wizard.noClassesTitle')}
        text={t('wizard.noClassesText')}
      />
    );
  }
  return <WizardSteps catalog={data} />;
}
