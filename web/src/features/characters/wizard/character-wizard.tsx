import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { LoadError } from '../../../ui/feedback/load-error';
import { Loading } from '../../../ui/feedback/loading';
import { WizardSteps } from './wizard-steps';
import { useWizardCatalogQuery } from './wizard.generated';

export function CharacterWizard(): ReactNode {
  const { t } = useTranslation(['characters', 'errors']);
  // The catalog is fetched on every visit, so that an admin's edit shows at once.
  const { data, error, refetch } = useWizardCatalogQuery({ fetchPolicy: 'cache-and-network' });

  if (!data && error) return <LoadError title={t('wizard.loadFailed')} retry={refetch} />;
  if (!data) return <Loading label={t('wizard.loading')} />;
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
