import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Chip from '@mui/material/Chip';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { AmountAdjuster } from '../../../ui/forms/amount-adjuster';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { useAdjustPartyHpMutation } from '../changes.generated';
import { AddConditionButton, EffectList } from '../parts/effects';
import type { TableProps } from '../table-props';
import type { TableTurnFragment } from '../table.generated';
import { AskDialog } from './ask-dialog';
import { GiftDialog } from './gift-dialog';
import { MoveEarlier } from './move-earlier';

export function Party({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { enqueue, failures } = useAction();
  const [adjustHp] = useAdjustPartyHpMutation();
  const [isSpiritual, setSpiritual] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [receiver, setReceiver] = useState<TableTurnFragment | null>(null);
  const track = isSpiritual ? 'SPIRITUAL_HARM' : 'PHYSICAL_HARM';
  const members = table.turnOrder.flatMap((turn) => {
    const seat = table.gameSession.seats.find(({ id }) => id === turn.id);
    return seat ? { turn, seat } : [];
  });
  if (members.length === 0) return <Typography color="textSecondary">{t('party.none')}</Typography>;

  return (
    <>
      <Button variant="outlined" onClick={() => setAsking(true)}>
        {t('ask.title')}
      </Button>
      <RuledList>
        {members.map(({ turn, seat: { player, character } }) => {
          const isHere = table.presentIds.includes(player?.id ?? '');
          const facts = [
            t('party.health', { ...turn.vitals }),
            t('control.title', { points: turn.narrativeControl }),
            player?.displayName,
          ];
          return (
            <RuledItem
              key={turn.id}
              title={turn.name}
              detail={facts.filter(Boolean).join(' · ')}
              below={
                character && (
                  <>
                    <EffectList table={table} turn={turn} />
                    <AmountAdjuster
                      label={turn.name}
                      onAdjust={(by) =>
                        enqueue(() =>
                          adjustHp({ variables: { characterId: character.id, by, track } }),
                        )
                      }
                    />
                  </>
                )
              }
            >
              <Chip
                size="small"
                variant="outlined"
                color={isHere ? 'success' : 'default'}
                label={t(isHere ? 'party.here' : 'party.away')}
              />
              <Button
                size="small"
                aria-label={t('gift.title', { name: turn.name })}
                onClick={() => setReceiver(turn)}
              >
                {t('gift.give')}
              </Button>
              <AddConditionButton table={table} turn={turn} />
              <MoveEarlier table={table} turn={turn} />
            </RuledItem>
          );
        })}
      </RuledList>
      <FormControlLabel
        label={t('party.spiritual')}
        control={
          <Checkbox checked={isSpiritual} onChange={(_event, checked) => setSpiritual(checked)} />
        }
      />
      <FailureAlert failures={failures} />
      {isAsking && <AskDialog table={table} onClose={() => setAsking(false)} />}
      {receiver && <GiftDialog table={table} turn={receiver} onClose={() => setReceiver(null)} />}
    </>
  );
}
