import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ABILITIES_PER_CHARACTER } from '../../../../../rules/sheet/abilities';
import { ChoiceCard } from '../../../ui/forms/choice-card';
import { ChoiceGroup } from '../../../ui/forms/choice-group';
import { ActionLabel } from '../../../ui/game/ability-text';
import { toggleAbility } from './draft';
import type { StepProps } from './step-props';

export function AbilitiesStep({ choices, change }: StepProps): ReactNode {
  const { t } = useTranslation('characters');
  const count = { chosen: choices.abilities.length, needed: ABILITIES_PER_CHARACTER };
  const isFull = count.chosen >= count.needed;

  return (
    <ChoiceGroup
      legend={t('wizard.chooseAbilities')}
      hint={t(isFull ? 'wizard.swapHint' : 'wizard.chosenCount', count)}
      min={290}
    >
      {choices.characterClass?.abilities.map((ability) => {
        const isChosen = choices.abilities.includes(ability);
        return (
          <ChoiceCard
            key={ability.id}
            type="checkbox"
            group="abilities"
            title={ability.name}
            checked={isChosen}
            disabled={isFull && !isChosen}
            onChange={() => change(toggleAbility(choices, ability.id))}
          >
            <ActionLabel action={ability.action} />
            <span>{ability.effect}</span>
          </ChoiceCard>
        );
      })}
    </ChoiceGroup>
  );
}
