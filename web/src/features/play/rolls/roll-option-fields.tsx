import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  DIFFICULTIES,
  MODIFIER_RANGE,
  OPPOSITION_RANGE,
  type Attempt,
  type Difficulty,
} from '../../../../../rules/dice/rolls';
import { SelectField } from '../../../ui/forms/select-field';
import type { TableTurnFragment } from '../table.generated';

export type RollOptions = Omit<Attempt, 'skill' | 'stat'>;
export const DEFAULT_OPPOSITION = 2;
const CONTEST = 'contest';

interface NumberSelectProps {
  label: string;
  value: number;
  range: { min: number; max: number };
  /** Returns the name of whoever has this number, if anyone does. */
  describe?: (value: number) => string | undefined;
  onChoose: (value: number) => void;
}

export function NumberSelect({
  label,
  value,
  range: { min, max },
  describe,
  onChoose,
}: NumberSelectProps): ReactNode {
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const options = numbers.map((number) => ({
    value: String(number),
    label: describe?.(number) ?? String(number),
  }));
  return (
    <SelectField
      size="small"
      label={label}
      value={String(value)}
      options={options}
      onChoose={(chosen) => onChoose(Number(chosen))}
    />
  );
}

interface RollOptionFieldsProps {
  options: RollOptions;
  /** An attack is always a contest. */
  isAttack: boolean;
  foes: TableTurnFragment[];
  onChange: (change: Partial<RollOptions>) => void;
}

export function RollOptionFields({
  options,
  isAttack,
  foes,
  onChange,
}: RollOptionFieldsProps): ReactNode {
  const { t } = useTranslation('table');
  const { against, difficulty, modifier, isHelped } = options;
  const checks = DIFFICULTIES.map((value) => ({ value, label: t(`roll.difficulty.${value}`) }));

  function describeFoesWithDefence(defence: number): string | undefined {
    const names = foes.filter((foe) => foe.defence === defence).map(({ name }) => name);
    return names.length > 0 ? t('roll.foe', { name: names.join(', '), defence }) : undefined;
  }

  return (
    <>
      {!isAttack && (
        <SelectField<RollOptions['difficulty'] | typeof CONTEST>
          size="small"
          label={t('roll.kind')}
          value={against === null ? difficulty : CONTEST}
          options={[...checks, { value: CONTEST, label: t('roll.contest') }]}
          onChoose={(kind) =>
            onChange(
              kind === CONTEST
                ? { against: DEFAULT_OPPOSITION }
                : { against: null, difficulty: kind },
            )
          }
        />
      )}
      {against !== null && (
        <NumberSelect
          label={t('roll.against')}
          value={against}
          range={OPPOSITION_RANGE}
          describe={describeFoesWithDefence}
          onChoose={(chosen) => onChange({ against: chosen })}
        />
      )}
      <BonusFields modifier={modifier} isHelped={isHelped} onChange={onChange} />
    </>
  );
}

type Bonuses = Pick<Attempt, 'modifier' | 'isHelped'>;

export function BonusFields({
  modifier,
  isHelped,
  onChange,
}: Bonuses & { onChange: (change: Partial<Bonuses>) => void }): ReactNode {
  const { t } = useTranslation('table');
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '104px 1fr', gap: 2, alignItems: 'center' }}>
      <NumberSelect
        label={t('roll.modifier')}
        value={modifier}
        range={MODIFIER_RANGE}
        onChoose={(chosen) => onChange({ modifier: chosen })}
      />
      <FormControlLabel
        label={t('roll.helped')}
        sx={{ mr: 0 }}
        control={
          <Checkbox
            checked={isHelped}
            onChange={(_event, checked) => onChange({ isHelped: checked })}
          />
        }
      />
    </Box>
  );
}

interface DifficultySelectProps {
  value: Difficulty;
  onChoose: (value: Difficulty) => void;
}

export function DifficultySelect({ value, onChoose }: DifficultySelectProps): ReactNode {
  const { t } = useTranslation('table');
  return (
    <SelectField
      size="small"
      label={t('roll.kind')}
      value={value}
      options={DIFFICULTIES.map((each) => ({ value: each, label: t(`roll.difficulty.${each}`) }))}
      onChoose={onChoose}
    />
  );
}
