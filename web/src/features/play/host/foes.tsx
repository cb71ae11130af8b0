import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { Row } from '../../../ui/layout/layout';
import {
  useEndFightMutation,
  useEndSceneMutation,
  useResumeFightMutation,
} from '../changes.generated';
import { useWaitingOutcomes } from '../feed/use-waiting-outcomes';
import type { TableProps } from '../table-props';
import { FoeCard } from './foe-card';
import { FoeDialog } from './foe-dialog';

export function Foes({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { run, pending, failures } = useAction();
  const variables = { gameSessionId: table.gameSession.id };
  const [endFight] = useEndFightMutation({ variables });
  const [resumeFight] = useResumeFightMutation({ variables });
  const [endScene] = useEndSceneMutation({ variables });
  const [isEndingScene, setEndingScene] = useState(false);
  const [isEndingFight, setEndingFight] = useState(false);
  const waiting = useWaitingOutcomes(table);
  const [isAdding, setAdding] = useState(false);
  const foes = table.turnOrder.filter(({ isFoe }) => isFoe);

  return (
    <>
      {foes.map((turn) => (
        <FoeCard key={turn.id} table={table} turn={turn} />
      ))}
      {foes.length === 0 && <Typography color="textSecondary">{t('foes.none')}</Typography>}
      <Row sx={{ gap: 1 }}>
        <Button variant="outlined" onClick={() => setAdding(true)}>
          {t('foes.add')}
        </Button>
        {(table.round > 0 || foes.some(({ foe }) => !foe?.isHidden)) && (
          <Button
            color="inherit"
            disabled={pending}
            onClick={() => (waiting.length > 0 ? setEndingFight(true) : void run(endFight))}
          >
            {t('turns.end')}
          </Button>
        )}
        {table.canResumeFight && (
          <Button color="inherit" disabled={pending} onClick={() => void run(resumeFight)}>
            {t('turns.resume')}
          </Button>
        )}
        <Button color="inherit" onClick={() => setEndingScene(true)}>
          {t('scene.next')}
        </Button>
      </Row>
      {isEndingFight && (
        <ActionDialog
          title={t('turns.end')}
          confirmLabel={t('turns.endAnyway')}
          mutate={endFight}
          onClose={() => setEndingFight(false)}
        >
          {t('turns.endText')}
        </ActionDialog>
      )}
      {isEndingScene && (
        <ActionDialog
          title={t('scene.next')}
          confirmLabel={t('scene.begin')}
          destructive={false}
          mutate={endScene}
          onClose={() => setEndingScene(false)}
        >
          {t('scene.nextText')}
        </ActionDialog>
      )}
      <FailureAlert failures={failures} />
      {isAdding && <FoeDialog table={table} onClose={() => setAdding(false)} />}
    </>
  );
}
