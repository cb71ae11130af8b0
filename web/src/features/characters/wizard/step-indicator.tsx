import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLAIN_LIST } from '../../../ui/theme/global-styles';
import { STEPS, type Step } from './draft';

interface StepIndicatorProps {
  current: Step;
  onJumpBack: (step: Step) => void;
}

export function StepIndicator({ current, onJumpBack }: StepIndicatorProps): ReactNode {
  const { t } = useTranslation('characters');
  const currentIndex = STEPS.indexOf(current);
  return (
    <Box
      component="ol"
      aria-label={t('wizard.progress')}
      sx={{
        ...PLAIN_LIST,
        display: 'grid',
        gap: 1,
        gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
      }}
    >
      {STEPS.map((step, index) => (
        <li key={step}>
          <ButtonBase
            disabled={index >= currentIndex}
            aria-current={step === current ? 'step' : undefined}
            onClick={() => onJumpBack(step)}
            sx={{
              width: '100%',
              py: 1,
              justifyContent: 'start',
              textAlign: 'start',
              typography: 'body2',
              fontWeight: 700,
              borderTop: 4,
              borderColor: index <= currentIndex ? 'primary.main' : 'divider',
              color: 'primary.main',
              '&:hover': { textDecoration: 'underline' },
              '&:disabled': { color: step === current ? 'text.primary' : 'text.secondary' },
            }}
          >
            {index + 1}. {t(`wizard.steps.${step}`)}
          </ButtonBase>
        </li>
      ))}
    </Box>
  );
}
