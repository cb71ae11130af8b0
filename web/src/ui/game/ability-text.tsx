import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ActionKind } from '../../../../rules/sheet/abilities';

interface AbilityTextProps {
  name: string;
  action?: ActionKind | null;
  effect: string;
}

/** Shows the name and rules text of an ability, a feature or an item. */
export function AbilityText({ name, action, effect }: AbilityTextProps): ReactNode {
  return (
    <Box sx={{ breakInside: 'avoid' }}>
      <Typography>
        <Box component="strong" sx={{ mr: 0.5 }}>
          {name}
        </Box>{' '}
        {action && <ActionLabel action={action} />}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {effect}
      </Typography>
    </Box>
  );
}

export function ActionLabel({ action }: { action: ActionKind }): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      component="span"
      sx={{ color: 'success.main', fontWeight: 700, fontSize: '0.85rem', whiteSpace: 'nowrap' }}
    >
      {t(`game.action.${action}`)}
    </Box>
  );
}
