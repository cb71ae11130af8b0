import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_DEFENCE, DEFAULT_HP } from '../../../../rules/sheet/sheet';
import { formatSkillBonus } from '../../../../rules/sheet/skills';
import { emblemColor } from './emblem-names';

export interface ClassLineNumbers {
  baseHp: number;
  baseDefence: number;
  classSkill: { name: string } | null;
}

interface ClassLineProps {
  emblem: string;
  numbers: ClassLineNumbers;
  money?: number;
}

/** Summarises a class, as in "HP 6 • DEF 3 • +1 MAGIC". */
export function ClassLine({ emblem, numbers, money }: ClassLineProps): ReactNode {
  const { t } = useTranslation();
  const { baseHp, baseDefence, classSkill } = numbers;
  return (
    <Box component="span" sx={{ color: emblemColor(emblem), fontWeight: 700, fontSize: '0.85rem' }}>
      {t('game.classLine', { hp: baseHp || DEFAULT_HP, defence: baseDefence || DEFAULT_DEFENCE })}
      {classSkill && ` • ${formatSkillBonus({ skill: classSkill.name, amount: 1 })}`}
      {money !== undefined && ` • ${t('game.money', { amount: money })}`}
    </Box>
  );
}
