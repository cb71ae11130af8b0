import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { SelectField } from '../../../ui/forms/select-field';
import { AbilityText } from '../../../ui/game/ability-text';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { useRevealLoreMutation, useSetCreatureMutation } from '../changes.generated';
import { viewerCanRunGame, type TableProps } from '../table-props';
import { useBestiaryQuery } from '../table.generated';

export function Lore({ table }: TableProps): ReactNode {
  const { t } = useTranslation(['table', 'common']);
  const { enqueue, failures } = useAction();
  const [setCreature] = useSetCreatureMutation();
  const [reveal] = useRevealLoreMutation();
  const { creature, lore } = table;
  const gameSessionId = table.gameSession.id;
  const isRunning = viewerCanRunGame(table);
  const { data, error, refetch } = useBestiaryQuery({
    variables: { id: gameSessionId },
    skip: !isRunning,
  });
  if (!isRunning && lore.length === 0) return null;

  const creatures = (data?.bestiary ?? []).map(({ key, name }) => ({ value: key, label: name }));
  return (
    <>
      <Typography color="textSecondary">
        {t(isRunning ? 'lore.inEnglish' : 'lore.title')}
      </Typography>
      {isRunning && (
        <SelectField
          label={t('lore.creature')}
          value={creature?.key ?? ''}
          options={[{ value: '', label: t('lore.noCreature') }, ...creatures]}
          onChoose={(key) =>
            void enqueue(() => setCreature({ variables: { gameSessionId, key: key || null } }))
          }
        />
      )}
      {error && <QueryPlaceholder query={{ error, refetch }} />}
      {creature && (
        <AbilityText
          name={`${t('lore.inGame')} · ${t('common:game.classLine', { hp: creature.hp, defence: creature.defence })}`}
          effect={creature.invention}
        />
      )}
      <FailureAlert failures={failures} />
      {lore.length > 0 && (
        <RuledList>
          {lore.map(({ key, kind, text, provenance, isRevealed }) => (
            <RuledItem
              key={key}
              title={`${t(`lore.kind.${kind}`)} · ${t(`lore.provenance.${provenance}`)}`}
              detail={<span lang="en">{text}</span>}
            >
              {isRunning && isRevealed && (
                <Typography color="success">{t('lore.revealed')}</Typography>
              )}
              {isRunning && !isRevealed && (
                <Button
                  size="small"
                  variant="outlined"
                  onClick={() => void enqueue(() => reveal({ variables: { gameSessionId, key } }))}
                >
                  {t('lore.reveal')}
                </Button>
              )}
            </RuledItem>
          ))}
        </RuledList>
      )}
    </>
  );
}
