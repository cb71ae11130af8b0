import Checkbox from '@mui/material/Checkbox';
import Chip from '@mui/material/Chip';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { AmountAdjuster } from '../../../ui/forms/amount-adjuster';
import { HealthBar } from '../../../ui/game/health-bar';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { useAdjustPartyHpMutation } from '../changes.generated';
import { viewerCanRunGame, type TableProps } from '../table-props';

export function Party({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { enqueue, failures } = useAction();
  const [adjustHp] = useAdjustPartyHpMutation();
  const [isSpiritual, setSpiritual] = useState(false);
  const { gameMaster, seats } = table.gameSession;
  const isRunning = viewerCanRunGame(table);
  const track = isSpiritual ? 'SPIRITUAL_HARM' : 'PHYSICAL_HARM';
  const presenceOf = (user: { id: string } | null): ReactNode => (
    <Presence isHere={user !== null && table.presentIds.includes(user.id)} />
  );

  return (
    <TitledPanel title={t('party.title')}>
      <RuledList>
        <RuledItem title={t('party.journeyMaster')} detail={gameMaster?.displayName}>
          {presenceOf(gameMaster)}
        </RuledItem>
        {seats.map(({ id, characterName, player, health, character }) => (
          <RuledItem
            key={id}
            title={characterName}
            detail={[health && t('party.health', { ...health }), player?.displayName]
              .filter(Boolean)
              .join(' · ')}
            below={
              <Stack spacing={1.5}>
                {health && <HealthBar label={characterName} hp={health.hp} maxHp={health.maxHp} />}
                {isRunning && character && (
                  <AmountAdjuster
                    label={characterName}
                    onAdjust={(by) =>
                      enqueue(() =>
                        adjustHp({ variables: { characterId: character.id, by, track } }),
                      )
                    }
                  />
                )}
              </Stack>
            }
          >
            {presenceOf(player)}
          </RuledItem>
        ))}
      </RuledList>
      {isRunning && seats.length > 0 && (
        <FormControlLabel
          label={t('party.spiritual')}
          control={
            <Checkbox checked={isSpiritual} onChange={(_event, checked) => setSpiritual(checked)} />
          }
        />
      )}
      <FailureAlert failures={failures} />
    </TitledPanel>
  );
}

function Presence({ isHere }: { isHere: boolean }): ReactNode {
  const { t } = useTranslation('table');
  return (
    <Chip
      size="small"
      variant="outlined"
      color={isHere ? 'success' : 'default'}
      label={t(isHere ? 'party.here' : 'party.away')}
    />
  );
}
