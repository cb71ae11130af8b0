import CloseIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONDITIONS } from '../../../../../rules/mechanics';
import { CONDITION_NUMBERS } from '../../../../../rules/play';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Row } from '../../../ui/layout/layout';
import { useAddConditionMutation, useClearEffectMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';

interface EffectsProps extends TableProps {
  turn: TableTurnFragment;
}

const CAPITAL = { textTransform: 'uppercase' };

/** Lists what someone is under, each with a button that ends it. */
export function EffectList({ table, turn }: EffectsProps): ReactNode {
  const { t } = useTranslation(['table', 'conditions']);
  const meaningOf = (mark: string | null): string => {
    const condition = CONDITIONS.find((each) => each === mark);
    return condition ? `. ${t(`conditions:meaning.${condition}`, CONDITION_NUMBERS)}` : '';
  };
  const { run, pending, failures } = useAction();
  const [clear] = useClearEffectMutation();
  const place = { gameSessionId: table.gameSession.id, turnId: turn.id };
  if (turn.effects.length === 0) return null;
  return (
    <Box sx={{ mb: 1 }} role="group" aria-label={t('effects.of', { name: turn.name })}>
      {turn.effects.map(({ id: effectId, label, text, mark }) => (
        <Row key={effectId} sx={{ flexWrap: 'nowrap', gap: 0 }}>
          <Typography
            variant="body2"
            color="warning"
            sx={{ flex: 1, overflowWrap: 'anywhere', '&::first-letter': CAPITAL }}
          >
            {text + meaningOf(mark)}
          </Typography>
          <IconButton
            aria-label={t('effects.clear', { name: label })}
            disabled={pending}
            onClick={() => void run(() => clear({ variables: { ...place, effectId } }))}
          >
            <CloseIcon fontSize="small" />
          </IconButton>
        </Row>
      ))}
      <FailureAlert failures={failures} />
    </Box>
  );
}

export function AddConditionButton({ table, turn }: EffectsProps): ReactNode {
  const { t } = useTranslation(['table', 'conditions']);
  const { run, failures } = useAction();
  const [add] = useAddConditionMutation();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  function choose(mark: (typeof CONDITIONS)[number]): void {
    setAnchor(null);
    const variables = { gameSessionId: table.gameSession.id, turnId: turn.id, mark };
    void run(() => add({ variables }));
  }

  return (
    <>
      <Button
        size="small"
        aria-haspopup="menu"
        aria-label={t('effects.addTo', { name: turn.name })}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t('effects.add')}
      </Button>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {CONDITIONS.map((mark) => (
          <MenuItem key={mark} onClick={() => choose(mark)} sx={{ display: 'block' }}>
            <strong>{t(`conditions:name.${mark}`)}</strong>
            <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'normal' }}>
              {t(`conditions:meaning.${mark}`, CONDITION_NUMBERS)}
            </Typography>
          </MenuItem>
        ))}
      </Menu>
      <FailureAlert failures={failures} />
    </>
  );
}
