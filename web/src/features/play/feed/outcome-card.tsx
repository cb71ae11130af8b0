import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../ui/layout/layout';
import { DiceFaces } from '../parts/dice-faces';
import { Face } from '../parts/face';
import { formatParts } from '../parts/format-parts';
import type { TableProps } from '../table-props';
import type { TableOutcomeFragment } from '../table.generated';
import { OutcomeControls } from './outcome-controls';

interface OutcomeCardProps extends TableProps {
  outcome: TableOutcomeFragment;
  canReroll: boolean;
}

const SUM = { gap: 0.5, typography: 'body2', color: 'text.secondary' };

export function OutcomeCard({ table, outcome, canReroll }: OutcomeCardProps): ReactNode {
  const { t } = useTranslation('table');
  const { status, rolls, results, isAttack } = outcome;
  const isSetAside = status === 'DISMISSED' || status === 'REROLLED';
  const facts = [
    !outcome.text.includes(outcome.actionName) && outcome.actionName,
    outcome.isByHand && t('log.byHand'),
    outcome.isSecret && t('log.secret'),
  ];
  const sums = results.filter(({ faces, parts }) => faces.length + parts.length > 0);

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
      {!isAttack && <Typography variant="body2">{outcome.actionText}</Typography>}
      {outcome.warnings.map((warning) => (
        <Typography key={warning} variant="body2" color="warning">
          {t(`warning.${warning}`)}
        </Typography>
      ))}
      {rolls.map((roll, index) => (
        <RollSum key={index} roll={roll} />
      ))}
      {sums.map(({ target, text, faces, parts }, index) => (
        <Row key={index} sx={SUM}>
          <span>{sums.length > 1 ? `${target.name} ${text}` : text}</span>
          <DiceFaces faces={faces} />
          <span>{formatParts(parts)}</span>
        </Row>
      ))}
      <OutcomeControls table={table} outcome={outcome} canReroll={canReroll} />
    </Paper>
  );
}

/** Shows each side's dice, and the named parts of what was added to them or made up the pool. */
function RollSum({ roll }: { roll: TableOutcomeFragment['rolls'][number] }): ReactNode {
  const { t } = useTranslation('table');
  const { dice, target, parts, opposingParts, overriddenBy, countsSuccesses } = roll;
  const show = (each: typeof parts): string => formatParts(each, { isPool: countsSuccesses });
  return (
    <Row sx={SUM}>
      <DiceFaces faces={dice.faces} />
      <DiceFaces faces={dice.droppedFaces ?? []} look="dropped" />
      <span>{[show(parts), ...overriddenBy].join(' · ')}</span>
      {target === null ? (
        <>
          <span>{t('outcome.against')}</span>
          <DiceFaces faces={dice.opposingFaces} look="opposing" />
          <span>{show(opposingParts)}</span>
        </>
      ) : (
        <span>· {t('log.needs', { target })}</span>
      )}
    </Row>
  );
}
