import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { Emblem } from '../../../ui/game/emblem';
import type { EmblemName } from '../../../ui/game/emblem-names';
import type { TableProps } from '../table-props';
import type { ActionCardFragment, TableTurnFragment } from '../table.generated';
import { ActDialog } from './act-dialog';
import { useActions } from './use-actions';

interface ActionCardsProps extends TableProps {
  actor: TableTurnFragment;
}

const CARD = {
  justifyContent: 'start',
  gap: 1.25,
  minHeight: 56,
  px: 1.25,
  py: 0.75,
  textAlign: 'start',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.5,
  bgcolor: 'background.paper',
  '&:hover': { borderColor: 'primary.main' },
};

function emblemOf({ roll, healing, source }: ActionCardFragment): EmblemName {
  if (roll?.kind === 'ATTACK') return 'crossed-swords';
  if (healing) return 'healing';
  return source === 'ITEM' ? 'knapsack' : 'sparkles';
}

/** Lists what a character or a foe can do. Each card opens the dialog that does it. */
export function ActionCards({ table, actor }: ActionCardsProps): ReactNode {
  const { t } = useTranslation(['table', 'common']);
  const { actions, query } = useActions(table, actor);
  const [chosenId, setChosenId] = useState<string | null>(null);
  if (!actions) return <QueryPlaceholder query={query} />;

  function summaryOf({ roll, damage, healing, range, kind, text }: ActionCardFragment): string {
    const parts = [
      !damage && kind && t(`common:game.action.${kind}`),
      roll?.skill,
      damage,
      healing && t('act.heals', { dice: healing }),
      (roll ?? healing) && range && t(`distance.${range}`),
      !roll && !healing && text,
    ];
    return parts.filter(Boolean).join(' · ');
  }

  return (
    <Stack spacing={0.75}>
      {actions.map((action) => (
        <ButtonBase key={action.id} sx={CARD} onClick={() => setChosenId(action.id)}>
          <Emblem
            name={emblemOf(action)}
            size={26}
            color={action.usesLeft === 0 ? 'text.secondary' : undefined}
          />
          <Box component="span" sx={{ flex: 1, minWidth: 0 }}>
            <Typography
              component="span"
              sx={{ display: 'block', fontWeight: 700, overflowWrap: 'anywhere' }}
            >
              {action.name}
            </Typography>
            <Typography
              component="span"
              variant="body2"
              color="textSecondary"
              noWrap
              sx={{ display: 'block' }}
            >
              {summaryOf(action)}
            </Typography>
          </Box>
          {action.usesLeft !== null && (
            <Chip
              component="span"
              size="small"
              variant="outlined"
              label={t('act.usesLeft', { uses: action.usesLeft })}
            />
          )}
        </ButtonBase>
      ))}
      {chosenId && (
        <ActDialog
          table={table}
          actor={actor}
          actionId={chosenId}
          onClose={() => setChosenId(null)}
        />
      )}
    </Stack>
  );
}
