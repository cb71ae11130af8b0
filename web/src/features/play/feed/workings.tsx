import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../ui/layout/layout';
import { DiceFaces } from '../parts/dice-faces';
import { formatParts } from '../parts/format-parts';
import type { TableOutcomeFragment } from '../table.generated';

const SUM = { gap: 0.5, typography: 'body2', color: 'text.secondary' };

/** Shows how an outcome came about: an ability's rule, the dice, and each number's named parts. */
export function Workings({ outcome }: { outcome: TableOutcomeFragment }): ReactNode {
  const sums = outcome.results.filter(({ faces, parts }) => faces.length + parts.length > 0);
  return (
    <>
      {!outcome.isAttack && outcome.actionText && (
        <Typography variant="body2">{outcome.actionText}</Typography>
      )}
      {outcome.rolls.map((roll, index) => (
        <RollSum key={index} roll={roll} />
      ))}
      {sums.map(({ target, text, faces, parts }, index) => (
        <Row key={index} sx={SUM}>
          <DiceFaces faces={faces} />
          <span>{formatParts(parts)}</span>
          <Typography component="strong" color="textPrimary" sx={{ fontWeight: 700 }}>
            {sums.length > 1 ? `${target.name} ${text}` : text}
          </Typography>
        </Row>
      ))}
    </>
  );
}

/** Shows each side's dice, and the named parts of what was added to them or made up the pool. */
function RollSum({ roll }: { roll: TableOutcomeFragment['rolls'][number] }): ReactNode {
  const { t } = useTranslation('table');
  const { dice, target, parts, opposingParts, overriddenBy, countsSuccesses } = roll;
  const show = (each: typeof parts): string => formatParts(each, { isPool: countsSuccesses });
  return (
    <Row sx={SUM}>
      <Row sx={SUM}>
        <DiceFaces faces={dice.faces} isPool={countsSuccesses} />
        <DiceFaces faces={dice.droppedFaces ?? []} look="dropped" />
        <span>{[show(parts), ...overriddenBy].join(' · ')}</span>
      </Row>
      {target === null ? (
        <Row sx={SUM}>
          <span>{t('outcome.against')}</span>
          <DiceFaces faces={dice.opposingFaces} look="opposing" isPool={countsSuccesses} />
          <span>{show(opposingParts)}</span>
        </Row>
      ) : (
        <span>· {t('log.needs', { target })}</span>
      )}
    </Row>
  );
}
