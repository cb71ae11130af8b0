import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatSkillBonus } from '../../../../rules/sheet/skills';
import { STAT_NAMES, type Stats } from '../../../../rules/sheet/stats';

interface BackgroundBonusesProps {
  statAdjustment: Stats;
  skills: { name: string }[];
}

/** Summarises a background, as in "+2 Soul • +1 MAGIC • +1 FAITH". */
export function BackgroundBonuses({ statAdjustment, skills }: BackgroundBonusesProps): ReactNode {
  const { t } = useTranslation();
  const bonuses = [
    ...STAT_NAMES.filter((stat) => statAdjustment[stat] !== 0).map((stat) => {
      const amount = statAdjustment[stat].toLocaleString('en', { signDisplay: 'always' });
      return `${amount} ${t(`game.stat.${stat}`)}`;
    }),
    ...skills.map(({ name }) => formatSkillBonus({ skill: name, amount: 1 })),
  ];
  return (
    <Box component="span" sx={{ color: 'primary.main', fontWeight: 700, fontSize: '0.85rem' }}>
      {bonuses.join(' • ')}
    </Box>
  );
}
