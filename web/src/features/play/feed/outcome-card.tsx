import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Face } from '../parts/face';
import type { TableProps } from '../table-props';
import type { TableOutcomeFragment } from '../table.generated';
import { OutcomeControls } from './outcome-controls';
import { Workings } from './workings';

interface OutcomeCardProps extends TableProps {
  outcome: TableOutcomeFragment;
  canReroll: boolean;
  isBrief?: boolean;
}

export function OutcomeCard({ table, outcome, canReroll, isBrief }: OutcomeCardProps): ReactNode {
  const { t } = useTranslation('table');
  const { status } = outcome;
  const isSetAside = status === 'DISMISSED' || status === 'REROLLED';
  const facts = [
    !outcome.text.includes(outcome.actionName) && outcome.actionName,
    outcome.isByHand && t('log.byHand'),
    outcome.isSecret && t('log.secret'),
  ];

  return (
    <Paper
      sx={{
        display: 'grid',
        gap: 0.75,
        p: 1.25,
        borderColor: status === 'WAITING' ? 'primary.main' : undefined,
      }}
    >
      <Box sx={{ display: 'flex', gap: 1 }}>
        <Face emblem={outcome.emblem} size={32} />
        <div>
          <Typography sx={{ textDecoration: isSetAside ? 'line-through' : undefined }}>
            {outcome.text}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {facts.filter(Boolean).join(' · ')}
          </Typography>
        </div>
      </Box>
      {outcome.warnings.map((warning) => (
        <Typography key={warning} variant="body2" color="warning">
          {t(`warning.${warning}`)}
        </Typography>
      ))}
      {!isBrief && <Workings outcome={outcome} />}
      <OutcomeControls table={table} outcome={outcome} canReroll={canReroll} />
    </Paper>
  );
}
