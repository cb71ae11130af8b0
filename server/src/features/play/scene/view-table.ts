import { createHash } from 'node:crypto';
import type { DataSource } from 'typeorm';
import { can } from '../../../../../rules/access/session-roles';
import { isFinished } from '../../../../../rules/game-sessions';
import { conditionOf } from '../../../../../rules/scene/scene';
import type { Loaders } from '../../../platform/loaders';
import { pick } from '../../../platform/pick';
import type { Viewer } from '../../../platform/viewer';
import { loadCharacter } from '../../characters/character.loaders';
import type { Character } from '../../characters/character.type';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { pictureUrlOf } from '../../pictures/pictures';
import { controls, placesOf, type Place, type TableAsSeen } from '../../tables/places';
import { readPresentIds } from '../../tables/presence';
import { readState } from '../../tables/table-state';
import { creatureOf, loreAt } from './lore';
import type { Table } from './table.type';
import type { TurnEntry } from './turn-entry.type';

/** Reads a table once, and returns a function that shows each viewer only what they may see. */
export async function readTable(
  context: { db: DataSource; loaders: Loaders },
  session: SessionWithRoster,
): Promise<(viewer: Viewer) => Table> {
  const state = await readState(context.db.manager, session);
  const presentIds = await readPresentIds(context.db.manager, session.id);
  const isOver = isFinished(session.status);
  // A finished session does not follow its characters into their later adventures.
  const characterIds = isOver ? [] : session.seats.flatMap(({ characterId }) => characterId ?? []);
  const party = await Promise.all(characterIds.map((id) => loadCharacter(context, id)));
  const scene = {
    ...state.scene,
    pictureUrl: pictureUrlOf(state.pictureId),
    callUrl: isOver ? null : state.scene.callUrl,
  };

  return (viewer) => {
    const table = { session, state, viewer };
    const seesSecrets = can(viewer, 'runGame', session);
    return {
      gameSession: session,
      presentIds,
      isPaused: state.isPaused,
      round: state.round,
      turnOrder: placesOf(table).map((place) => {
        const character = party.find((each) => each && each.id === place.seat?.characterId);
        return toTurnEntry(table, place, character ?? null);
      }),
      creature: (seesSecrets && creatureOf(state.creatureKey)) || null,
      lore: loreAt(state).filter(({ isRevealed }) => isRevealed || seesSecrets),
      scene,
      canResumeFight: seesSecrets && state.endedFight !== null,
    };
  };
}

function toTurnEntry(table: TableAsSeen, place: Place, character: Character | null): TurnEntry {
  const { id, name, emblem, foe } = place;
  const { session, state, viewer } = table;
  const seesSecrets = can(viewer, 'runGame', session);
  const isControlled = controls(table, place);
  const fighter = foe ?? character;
  const known = foe && !seesSecrets ? null : fighter;
  return {
    id,
    name,
    emblem,
    pictureUrl: pictureUrlOf(foe?.pictureId ?? null),
    isFoe: foe !== null,
    isCurrent: id === state.currentId,
    defence: foe?.defence ?? null,
    hp: seesSecrets && foe ? foe.hp : null,
    vitals: known && pick(known, ['hp', 'maxHp', 'defence']),
    condition: fighter ? conditionOf(fighter) : 'UNHURT',
    zoneId: state.scene.zones.find((zone) => zone.id === place.zoneId)?.id ?? null,
    narrativeControl:
      isControlled || seesSecrets ? (character?.stored.narrativeControl ?? null) : null,
    actionsVersion: isControlled ? actionsVersionOf(place, character, session) : null,
    foe: seesSecrets ? foe : null,
  };
}

function actionsVersionOf(
  { foe }: Place,
  character: Character | null,
  { diceSystem }: SessionWithRoster,
): string {
  const sheet = character?.stored;
  const sources = foe
    ? [foe.moves, foe.skills, foe.bonus, foe.pool, diceSystem]
    : [sheet?.id, sheet?.inventory, sheet?.abilities, sheet?.skillPoints];
  return createHash('sha256').update(JSON.stringify(sources)).digest('base64url').slice(0, 12);
}
