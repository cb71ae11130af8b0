import type { Choices, Draft } from './draft';
import type { WizardCatalogQuery } from './wizard.generated';

export interface StepProps {
  catalog: WizardCatalogQuery;
  draft: Draft;
  choices: Choices;
  change: (changes: Partial<Draft>) => void;
}
