import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { experienceProgress } from '../../../../../rules/sheet/levels';
import { SpreadRow } from '../../../ui/layout/layout';
import type { SheetView } from './sheet-view';

export function ExperienceBar({ sheet }: { sheet: SheetView }): ReactNode {
  const { t } = useTranslation(['characters', 'common']);
  const { level, title, experience, nextLevel, money } = sheet;
  const progress = t('sheet.experience', { experience, nextLevel });
  return (
    <div>
      <SpreadRow sx={{ fontWeight: 700 }}>
        <span>{[t('sheet.level', { level }), title].filter(Boolean).join(' · ')}</span>
        <span>{t('common:game.money', { amount: money })}</span>
      </SpreadRow>
      <LinearProgress
        variant="determinate"
        aria-label={progress}
        value={experienceProgress(level, experience) * 100}
        sx={{ my: 0.5, height: 8, borderRadius: 1, bgcolor: 'divider' }}
      />
      <Typography variant="body2" color="textSecondary">
        {progress}
      </Typography>
    </div>
  );
}
