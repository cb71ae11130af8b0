import { useReactiveVar } from '@apollo/client/react';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  HARM_HEALED_PER_DAY,
  HARM_LIMIT_BONUS,
  NARRATIVE_CONTROL_COSTS,
} from '../../../../../../rules/play';
import { counterLimits } from '../../../../../../rules/sheet/counters';
import { useAction } from '../../../../lib/actions/use-action';
import { isOffline } from '../../../../lib/offline/connection';
import { FailureAlert } from '../../../../ui/feedback/failure-alert';
import { AmountAdjuster } from '../../../../ui/forms/amount-adjuster';
import { SelectField } from '../../../../ui/forms/select-field';
import { HealthBar } from '../../../../ui/game/health-bar';
import { Row } from '../../../../ui/layout/layout';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import {
  useAdjustCounterMutation,
  useAdjustHpMutation,
  useRestCharacterMutation,
} from '../changes.generated';
import type { SheetProps } from '../sheet-props';
import { Counter } from './counter';

const HARMS = [
  { counter: 'PHYSICAL_HARM', field: 'physicalHarm', stat: 'body' },
  { counter: 'SPIRITUAL_HARM', field: 'spiritualHarm', stat: 'soul' },
] as const;
type Harm = (typeof HARMS)[number]['counter'];
const NARRATIVE_CONTROL_USES = ['reroll', 'detail', 'mitigate', 'insight'] as const;

export function HealthPanel({ sheet }: SheetProps): ReactNode {
  const { t } = useTranslation(['sheet', 'common']);
  const isCutOff = useReactiveVar(isOffline);
  const { run, enqueue, pending, failures } = useAction();
  // HP has its own action, so that a failure shows beside Damage and the page does not scroll.
  const hpAction = useAction();
  const [adjustHp] = useAdjustHpMutation();
  const [adjustCounter] = useAdjustCounterMutation();
  const [rest] = useRestCharacterMutation();
  const [track, setTrack] = useState<Harm>('PHYSICAL_HARM');
  const { id: characterId, hp, maxHp, narrativeControl, viewerCanAdjust, viewerIsOwner } = sheet;
  const limits = counterLimits(sheet);
  const health = t('vitals.hp', { hp, maxHp });
  const adjust = (counter: Harm | 'NARRATIVE_CONTROL', by: number): Promise<void> =>
    enqueue(() => adjustCounter({ variables: { characterId, counter, by } }));

  return (
    <TitledPanel title={t('vitals.title')}>
      <div>
        <Typography aria-live="polite" sx={{ fontSize: '1.4rem', fontWeight: 700 }}>
          {health}
        </Typography>
        <HealthBar label={health} hp={hp} maxHp={maxHp} />
        {hp === 0 && <Typography color="error">{t('vitals.down')}</Typography>}
      </div>
      {viewerCanAdjust && (
        <Row sx={{ rowGap: 2 }}>
          <AmountAdjuster
            label={t('field.hp')}
            onAdjust={(by) =>
              hpAction.enqueue(() => adjustHp({ variables: { characterId, by, track } }))
            }
          />
          <SelectField
            size="small"
            label={t('vitals.harmGoesTo')}
            value={track}
            onChoose={setTrack}
            options={HARMS.map(({ counter, field }) => ({
              value: counter,
              label: t(`field.${field}`),
            }))}
            sx={{ flex: '1 1 190px' }}
          />
        </Row>
      )}
      <FailureAlert failures={hpAction.failures} />
      {HARMS.map(({ counter, field, stat }) => (
        <Counter
          key={counter}
          name={t(`field.${field}`)}
          value={sheet[field]}
          limit={limits[field]}
          hint={
            sheet[field] >= limits[field]
              ? t('vitals.out')
              : t('vitals.harmLimit', {
                  stat: t(`common:game.stat.${stat}`),
                  bonus: HARM_LIMIT_BONUS,
                })
          }
          onAdjust={viewerCanAdjust ? (by): unknown => adjust(counter, by) : undefined}
        />
      ))}
      <Counter
        name={t('field.narrativeControl')}
        value={narrativeControl}
        limit={limits.narrativeControl}
        hint={NARRATIVE_CONTROL_USES.map((use) =>
          t(`spend.${use}`, { cost: NARRATIVE_CONTROL_COSTS[use] }),
        ).join(' · ')}
        onAdjust={viewerCanAdjust ? (by): unknown => adjust('NARRATIVE_CONTROL', by) : undefined}
      />
      {viewerIsOwner && (
        <Row sx={{ rowGap: 0.5 }}>
          <Button
            size="small"
            variant="outlined"
            disabled={isCutOff || pending || hpAction.pending}
            onClick={() => void run(() => rest({ variables: { characterId } }))}
          >
            {t('vitals.rest')}
          </Button>
          <Typography variant="body2" color="textSecondary">
            {t('vitals.restHint', { harm: HARM_HEALED_PER_DAY })}
          </Typography>
        </Row>
      )}
      <FailureAlert failures={failures} />
    </TitledPanel>
  );
}
