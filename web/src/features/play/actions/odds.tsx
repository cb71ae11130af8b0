import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { localeOf } from '../../../lib/i18n/locale';
import { formatParts } from '../parts/format-parts';
import type { TableProps } from '../table-props';
import type { ActionCardFragment, RollPreviewFragment } from '../table.generated';

interface OddsProps extends TableProps {
  action: ActionCardFragment;
  preview: RollPreviewFragment | null;
  chosenIds: string[];
}

const FOOTER = { flexShrink: 0, mx: 3, pt: 0.75, borderTop: 1, borderColor: 'divider' };

/** Shows an action's chance, what makes it up, and what the rules have against the action. */
export function Odds({ table, action, preview, chosenIds }: OddsProps): ReactNode {
  const { t, i18n } = useTranslation('table');
  const { roll, damage, targets } = action;
  const target = table.turnOrder.find(({ id }) => id === chosenIds[0]);
  const isKnown = roll?.kind === 'CHECK' || targets === 'NONE' || chosenIds.length > 0;
  const chance = preview?.chance?.toLocaleString(localeOf(i18n.language), { style: 'percent' });
  const isPool = table.gameSession.diceSystem === 'D6_POOL';

  function headline(): string {
    if (!isKnown) return t('act.chooseTarget');
    if (!damage || !target) return t('roll.chance', { chance });
    return t('act.chance', { chance, name: target.name, damage });
  }

  return (
    <Box
      aria-live="polite"
      sx={{ ...FOOTER, minHeight: roll ? 52 : 0, '&:empty': { borderTop: 0 } }}
    >
      {preview && chance && (
        <>
          <Typography sx={{ fontWeight: 700 }}>{headline()}</Typography>
          <Typography variant="body2" color="textSecondary">
            {formatParts(preview.parts, { isPool })}
          </Typography>
        </>
      )}
      {preview && preview.warnings.length > 0 && (
        <Typography variant="body2" color="warning">
          {preview.warnings.map((warning) => t(`warning.${warning}`)).join(' ')}
        </Typography>
      )}
    </Box>
  );
}
