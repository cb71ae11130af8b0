import { useReactiveVar } from '@apollo/client/react';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOffline } from '../../../../lib/offline/connection';
import { STAT_INCREASE_LEVEL } from '../../../../../../rules/sheet/levels';
import { MAX_SKILL, scoreIn } from '../../../../../../rules/sheet/skills';
import { ActionDialog } from '../../../../ui/forms/action-dialog';
import { SelectField } from '../../../../ui/forms/select-field';
import { AbilityText } from '../../../../ui/game/ability-text';
import { Row } from '../../../../ui/layout/layout';
import { useLevelUpMutation } from '../changes.generated';
import { skillNamesOf, type RollingProps } from '../sheet-props';

export function LevelUp(props: RollingProps): ReactNode {
  const { t } = useTranslation('sheet');
  const isCutOff = useReactiveVar(isOffline);
  const [isOpen, setOpen] = useState(false);
  const { name, level } = props.sheet;
  return (
    <Alert severity="success">
      <Row>
        {t('levelUp.ready', { name, level: level + 1 })}
        <Button size="small" variant="contained" disabled={isCutOff} onClick={() => setOpen(true)}>
          {t('levelUp.action')}
        </Button>
      </Row>
      {isOpen && <LevelUpDialog {...props} onClose={() => setOpen(false)} />}
    </Alert>
  );
}

function optionOf({ name }: { name: string }): { value: string; label: string } {
  return { value: name, label: name };
}

function LevelUpDialog({ onClose, ...props }: RollingProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('sheet');
  const [levelUp] = useLevelUpMutation();
  const {
    id: characterId,
    level: fromLevel,
    maxHp,
    skills,
    abilities,
    learnableAbilities,
    levelProgression,
  } = props.sheet;
  const raisable = skillNamesOf(props)
    .map((name) => ({ name, score: scoreIn(skills, name) }))
    .filter(({ score }) => score < MAX_SKILL)
    .toSorted((a, b) => b.score - a.score);
  const [skill, setSkill] = useState(raisable[0]?.name ?? '');
  const [giveUp, setGiveUp] = useState('');
  const [learn, setLearn] = useState(learnableAbilities[0]?.name ?? '');
  const level = fromLevel + 1;
  const step = levelProgression.find((candidate) => candidate.level === level);
  const learnt = learnableAbilities.find(({ name }) => name === learn);
  const input = { fromLevel, skill, ...(giveUp && { giveUp, learn }) };

  return (
    <ActionDialog
      title={t('levelUp.title', { level })}
      confirmLabel={t('levelUp.action')}
      destructive={false}
      mutate={() => levelUp({ variables: { characterId, input } })}
      onClose={onClose}
    >
      <div>
        {t('levelUp.hp', { maxHp: maxHp + 1 })} {level === STAT_INCREASE_LEVEL && t('levelUp.stat')}
      </div>
      {step && (
        <AbilityText
          name={t('levelUp.newTitle', { title: step.title })}
          effect={step.description}
        />
      )}
      {step?.feature && (
        <AbilityText
          name={step.feature.name}
          action={step.feature.type}
          effect={step.feature.description}
        />
      )}
      <SelectField
        label={t('levelUp.skill')}
        value={skill}
        onChoose={setSkill}
        options={raisable.map(({ name, score }) => ({
          value: name,
          label: `${name} +${score} → +${score + 1}`,
        }))}
      />
      {learnt && (
        <SelectField
          label={t('levelUp.giveUp')}
          value={giveUp}
          onChoose={setGiveUp}
          options={[{ value: '', label: t('levelUp.keep') }, ...abilities.map(optionOf)]}
        />
      )}
      {learnt && giveUp && (
        <>
          <SelectField
            label={t('levelUp.learn')}
            value={learn}
            onChoose={setLearn}
            options={learnableAbilities.map(optionOf)}
          />
          <AbilityText {...learnt} />
        </>
      )}
    </ActionDialog>
  );
}
