import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChoiceCard } from '../../../ui/forms/choice-card';
import { ChoiceGroup } from '../../../ui/forms/choice-group';
import { BackgroundBonuses } from '../../../ui/game/background-bonuses';
import type { StepProps } from './step-props';

export function BackgroundStep({ catalog, choices, change }: StepProps): ReactNode {
  const { t } = useTranslation('characters');
  return (
    <ChoiceGroup legend={t('wizard.chooseBackground')} min={400}>
      {catalog.backgrounds.map((option) => (
        <ChoiceCard
          key={option.id}
          group="background"
          title={option.name}
          checked={option.id === choices.background?.id}
          onChange={() => change({ backgroundId: option.id })}
        >
          <span>{option.description}</span>
          <BackgroundBonuses {...option} />
        </ChoiceCard>
      ))}
    </ChoiceGroup>
  );
}
