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
import type { ActionCardFragment, TableTurnFragment } from '../table.generated';

interface TargetPickerProps extends TableProps {
  actor: TableTurnFragment;
  action: ActionCardFragment;
  chosenIds: string[];
  onChange: (ids: string[]) => void;
}

/** Stands for a target that has no token, such as a witness. It cannot be chosen with others. */
export const NO_TOKEN = 'no-token';

const TILE = {
  flexDirection: 'column',
  minHeight: 44,
  p: 0.5,
  border: 2,
  borderRadius: 1.5,
  borderColor: 'divider',
  '&[aria-pressed=true]': { borderColor: 'primary.main', bgcolor: 'action.selected' },
};

/** The likely targets come first: the other side for a contest, and otherwise one's own side. */
export function TargetPicker({
  table,
  actor,
  action,
  chosenIds,
  onChange,
}: TargetPickerProps): ReactNode {
  const { t } = useTranslation('table');
  const [takesSeveral, setSeveral] = useState(action.targets === 'SEVERAL');
  const isContest = action.roll !== null && action.roll.kind !== 'CHECK';
  const isLikely = (turn: TableTurnFragment): boolean => (turn.isFoe !== actor.isFoe) === isContest;
  const candidates = table.turnOrder
    .filter(({ id }) => !isContest || id !== actor.id)
    .toSorted((a, b) => Number(isLikely(b)) - Number(isLikely(a)));

  function choose(id: string): void {
    if (!takesSeveral) return onChange([id]);
    const others = chosenIds.filter((each) => each !== id && each !== NO_TOKEN);
    onChange(chosenIds.includes(id) ? others : [...others, id]);
  }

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
          const distance = distanceBetween(table.scene.zones, actor.zoneId, turn.zoneId);
          const facts = [distance && t(`distance.${distance}`), t(`condition.${turn.condition}`)];
          return (
            <ButtonBase
              key={turn.id}
              aria-pressed={chosenIds.includes(turn.id)}
              onClick={() => choose(turn.id)}
              sx={TILE}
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
        <ButtonBase
          aria-pressed={chosenIds.includes(NO_TOKEN)}
          onClick={() => onChange([NO_TOKEN])}
          sx={{ ...TILE, typography: 'body2', borderStyle: 'dashed' }}
        >
          {t('act.noToken')}
        </ButtonBase>
      </Box>
      {candidates.length > 1 && action.damage && (
        <FormControlLabel
          label={t('act.several')}
          control={
            <Checkbox
              checked={takesSeveral}
              onChange={(_event, checked) => {
                setSeveral(checked);
                onChange(chosenIds.slice(0, 1));
              }}
            />
          }
        />
      )}
    </div>
  );
}
