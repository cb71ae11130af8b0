import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../ui/layout/layout';
import { DiceFaces } from '../parts/dice-faces';
import { Face } from '../parts/face';
import type { TableProps } from '../table-props';
import type { TableOutcomeFragment } from '../table.generated';
import { OutcomeControls } from './outcome-controls';

interface OutcomeCardProps extends TableProps {
  outcome: TableOutcomeFragment;
  canReroll: boolean;
}

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function OutcomeCard({ table, outcome, canReroll }: OutcomeCardProps): ReactNode {
  const { t } = useTranslation(['table', 'common']);
  const { status, results, attack, modifier } = outcome;
  const isSetAside = status === 'DISMISSED' || status === 'REROLLED';
  const facts = [
    results.length > 0 && outcome.actionName,
    attack && !outcome.countsSuccesses && `${signed(attack.score)} ${attack.skill}`.trim(),
    modifier !== 0 && `${signed(modifier)} ${t('roll.modifier')}`,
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
      {results.length === 0 && <Typography variant="body2">{outcome.actionText}</Typography>}
      {outcome.warnings.map((warning) => (
        <Typography key={warning} variant="body2" color="warning">
          {t(`warning.${warning}`)}
        </Typography>
      ))}
      {results.map(({ contest, amountFaces }, index) => (
        <Row
          key={index}
          sx={{ gap: 0.5, typography: 'body2', '& p': { fontSize: 'inherit', mr: 0.25 } }}
        >
          {contest && (
            <>
              <DiceFaces faces={contest.faces} />
              <Typography color="textSecondary">{t('outcome.against')}</Typography>
              <DiceFaces faces={contest.opposingFaces} look="opposing" />
              {!outcome.countsSuccesses && (
                <Typography color="textSecondary">
                  {signed((contest.opposingTotal ?? 0) - (contest.opposingFaces[0] ?? 0))}{' '}
                  {t('common:game.defence')}
                </Typography>
              )}
            </>
          )}
          <Row sx={{ gap: 0.5 }}>
            {contest && amountFaces.length > 0 && (
              <Typography color="textSecondary">{t('foes.damage')}</Typography>
            )}
            <DiceFaces faces={amountFaces} />
          </Row>
        </Row>
      ))}
      {results.length > 0 && (
        <OutcomeControls table={table} outcome={outcome} canReroll={canReroll} />
      )}
    </Paper>
  );
}
