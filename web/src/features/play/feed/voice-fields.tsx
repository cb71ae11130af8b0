import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import { SelectField } from '../../../ui/forms/select-field';
import { ownTurnOf, type TableProps } from '../table-props';

/** An empty id means oneself, or everyone. */
export interface Voice {
  speakerId: string;
  toUserId: string;
}

interface VoiceFieldsProps extends TableProps {
  voice: Voice;
  onChange: (voice: Voice) => void;
}

/** Chooses whom to speak as, and to whom. */
export function VoiceFields({ table, voice, onChange }: VoiceFieldsProps): ReactNode {
  const { t } = useTranslation('table');
  const viewer = useSignedInViewer();
  const { gameMaster, seats, viewerIsGameMaster } = table.gameSession;
  const speakers = table.turnOrder.filter((turn) =>
    viewerIsGameMaster ? !turn.foe?.isHidden : turn === ownTurnOf(table),
  );
  const listeners = [
    ...(gameMaster ? [{ id: gameMaster.id, name: t('party.journeyMaster') }] : []),
    ...seats.flatMap(({ player, characterName: name }) => (player ? { id: player.id, name } : [])),
  ].filter(({ id }) => id !== viewer.id);

  /** A choice stays when its person leaves, so that a whisper never turns into speech for all. */
  function optionsOf(
    first: string,
    people: { id: string; name: string }[],
    chosen: string,
  ): { value: string; label: string }[] {
    const isGone = chosen !== '' && !people.some(({ id }) => id === chosen);
    const all = [
      { id: '', name: first },
      ...people,
      ...(isGone ? [{ id: chosen, name: t('talk.gone') }] : []),
    ];
    return all.map(({ id, name }) => ({ value: id, label: name }));
  }

  return (
    <>
      <SelectField
        size="small"
        label={t('talk.as')}
        value={voice.speakerId}
        options={optionsOf(t('talk.myself'), speakers, voice.speakerId)}
        onChoose={(speakerId) => onChange({ ...voice, speakerId })}
      />
      <SelectField
        size="small"
        label={t('talk.to')}
        value={voice.toUserId}
        options={optionsOf(t('talk.everyone'), listeners, voice.toUserId)}
        onChoose={(toUserId) => onChange({ ...voice, toUserId })}
      />
    </>
  );
}
