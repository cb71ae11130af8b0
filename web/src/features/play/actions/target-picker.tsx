import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { distanceBetween } from '../../../../../rules/scene/scene';
import { Face } from '../parts/face';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';

interface TargetPickerProps extends TableProps {
  actor: TableTurnFragment;
  isAttack: boolean;
  chosenIds: string[];
  onChange: (ids: string[]) => void;
}

/** The likely targets come first: the other side for an attack, and one's own side for healing. */
export function TargetPicker({
  table,
  actor,
  isAttack,
  chosenIds,
  onChange,
}: TargetPickerProps): ReactNode {
  const { t } = useTranslation('table');
  const [takesSeveral, setSeveral] = useState(false);
  const isLikely = (turn: TableTurnFragment): boolean => (turn.isFoe !== actor.isFoe) === isAttack;
  const candidates = table.turnOrder
    .filter(({ id }) => !isAttack || id !== actor.id)
    .toSorted((a, b) => Number(isLikely(b)) - Number(isLikely(a)));

  function choose(id: string): void {
    if (!takesSeveral) return onChange([id]);
    onChange(chosenIds.includes(id) ? chosenIds.filter((each) => each !== id) : [...chosenIds, id]);
  }

  if (candidates.length === 0)
    return <Typography color="textSecondary">{t('act.nobody')}</Typography>;
  return (
    <div>
      <Box
        role="group"
        aria-label={t('act.target')}
        sx={{
          display: 'grid',
          gap: 1,
          gridTemplateColumns: 'repeat(auto-fill, minmax(104px, 1fr))',
        }}
      >
        {candidates.map((turn) => {
          const isChosen = chosenIds.includes(turn.id);
          const distance = distanceBetween(table.scene.zones, actor.zoneId, turn.zoneId);
          const facts = [distance && t(`distance.${distance}`), t(`condition.${turn.condition}`)];
          return (
            <ButtonBase
              key={turn.id}
              aria-pressed={isChosen}
              onClick={() => choose(turn.id)}
              sx={{
                flexDirection: 'column',
                p: 1,
                border: 2,
                borderRadius: 1.5,
                borderColor: isChosen ? 'primary.main' : 'divider',
              }}
            >
              <Face emblem={turn.emblem} pictureUrl={turn.pictureUrl} size={36} />
              <Typography component="span" sx={{ fontWeight: 700, overflowWrap: 'anywhere' }}>
                {turn.name}
              </Typography>
              <Typography component="span" variant="body2" color="textSecondary">
                {facts.filter(Boolean).join(' · ')}
              </Typography>
            </ButtonBase>
          );
        })}
      </Box>
      {candidates.length > 1 && (
        <FormControlLabel
          label={t('act.several')}
          control={
            <Checkbox checked={takesSeveral} onChange={(_event, checked) => setSeveral(checked)} />
          }
        />
      )}
    </div>
  );
}
