import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STAT_INCREASE_LEVEL } from '../../../../rules/sheet/levels';
import { formatSkillBonus } from '../../../../rules/sheet/skills';

const STAT_NAMES = { MIND: 'mind', BODY: 'body', SOUL: 'soul' } as const;

interface SubclassBonusesProps {
  skillIncrease: { amount: number; skill: { name: string } } | null;
  statIncrease: keyof typeof STAT_NAMES | null;
}

/** Summarises a subclass, as in "+1 LUCK • +1 Soul at level 5". */
export function SubclassBonuses({ skillIncrease, statIncrease }: SubclassBonusesProps): ReactNode {
  const { t } = useTranslation();
  const stat = statIncrease && t(`game.stat.${STAT_NAMES[statIncrease]}`);
  const bonuses = [
    skillIncrease &&
      formatSkillBonus({ skill: skillIncrease.skill.name, amount: skillIncrease.amount }),
    stat && t('game.statAtLevel', { stat, level: STAT_INCREASE_LEVEL }),
  ];
  return (
    <Box component="span" sx={{ color: 'primary.main', fontWeight: 700, fontSize: '0.85rem' }}>
      {bonuses.filter(Boolean).join(' • ')}
    </Box>
  );
}
