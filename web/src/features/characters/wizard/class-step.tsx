import Box from '@mui/material/Box';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { firstSentence } from '../../../lib/text';
import { ChoiceCard } from '../../../ui/forms/choice-card';
import { ChoiceGroup } from '../../../ui/forms/choice-group';
import { ClassLine } from '../../../ui/game/class-line';
import { ClassEmblem } from '../../../ui/game/emblem';
import { SubclassBonuses } from '../../../ui/game/subclass-bonuses';
import { chooseClass } from './draft';
import type { StepProps } from './step-props';

export function ClassStep({ catalog, choices, change }: StepProps): ReactNode {
  const { t } = useTranslation('characters');
  const { characterClass } = choices;
  const subclasses = useRef<HTMLDivElement>(null);

  // Scrolls to the subclasses after a click. Arrow keys report a click count of 0, and do not
  // scroll.
  function revealSubclasses({ detail: clickCount }: { detail: number }): void {
    if (clickCount === 0) return;
    requestAnimationFrame(() => subclasses.current?.scrollIntoView({ block: 'nearest' }));
  }

  return (
    <>
      <div onClick={revealSubclasses}>
        <ChoiceGroup legend={t('wizard.chooseClass')} min={270}>
          {catalog.classes
            .filter(({ isComplete }) => isComplete)
            .map((option) => (
              <ChoiceCard
                key={option.id}
                group="class"
                title={option.name}
                picture={<ClassEmblem name={option.emblem} size={48} />}
                checked={option.id === characterClass?.id}
                onChange={() => change(chooseClass(option))}
              >
                <span>{firstSentence(option.description)}</span>
                <ClassLine emblem={option.emblem} numbers={option} />
              </ChoiceCard>
            ))}
        </ChoiceGroup>
      </div>
      {characterClass && (
        <div ref={subclasses}>
          <ChoiceGroup
            legend={t('wizard.chooseSubclass')}
            hint={characterClass.description}
            min={400}
          >
            {characterClass.subclasses.map((option) => (
              <ChoiceCard
                key={option.id}
                group="subclass"
                title={option.name}
                checked={option.id === choices.subclass?.id}
                onChange={() => change({ subclassId: option.id })}
              >
                <span>{option.example}</span>
                <Box component="span" sx={{ color: 'text.primary' }}>
                  {option.featureDescription}
                </Box>
                <SubclassBonuses {...option} />
              </ChoiceCard>
            ))}
          </ChoiceGroup>
        </div>
      )}
    </>
  );
}
