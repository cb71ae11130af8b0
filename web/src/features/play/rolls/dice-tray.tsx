import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Row } from '../../../ui/layout/layout';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useMakeRollMutation } from '../changes.generated';
import type { TableProps } from '../table-props';
import { RollDialog } from './roll-dialog';

export function DiceTray({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const [makeRoll] = useMakeRollMutation();
  const [dice, setDice] = useState('1d8');
  const [isSecret, setSecret] = useState(false);
  const [isRollingFoe, setRollingFoe] = useState(false);
  const { id: gameSessionId, viewerIsGameMaster } = table.gameSession;

  return (
    <TitledPanel title={t('dice.title')}>
      <Row
        component="form"
        sx={{ alignItems: 'start' }}
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => makeRoll({ variables: { input: { gameSessionId, dice, isSecret } } }));
        }}
      >
        <TextField
          size="small"
          label={t('dice.notation')}
          helperText={t('dice.notationHint')}
          value={dice}
          error={failures.some(({ field }) => field === 'dice')}
          onChange={(event) => setDice(event.target.value)}
          slotProps={{ htmlInput: { autoCapitalize: 'none', spellCheck: false } }}
          sx={{ flex: '1 1 130px' }}
        />
        <Button type="submit" variant="contained" disabled={pending}>
          {t('dice.roll')}
        </Button>
      </Row>
      <FailureAlert failures={failures} />
      {viewerIsGameMaster && (
        <Row>
          <FormControlLabel
            label={t('dice.secret')}
            control={
              <Checkbox checked={isSecret} onChange={(_event, checked) => setSecret(checked)} />
            }
          />
          <Button variant="outlined" onClick={() => setRollingFoe(true)}>
            {t('dice.forFoe')}
          </Button>
        </Row>
      )}
      {isRollingFoe && (
        <RollDialog table={table} isSecret={isSecret} onClose={() => setRollingFoe(false)} />
      )}
    </TitledPanel>
  );
}
