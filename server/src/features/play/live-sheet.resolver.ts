import { Resolver, Root, Subscription, type SubscribeResolverData } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { defineFeed, type Delivery } from '../../platform/events/live-feed';
import { Auth } from '../../platform/graphql/auth-directive';
import { Refusal } from '../../platform/refusal';
import { isAdmin } from '../../platform/viewer';
import { refreshViewers } from '../accounts/viewers';
import { CharacterIdArg } from '../characters/character-mutation';
import { loadCharacter } from '../characters/character.loaders';
import { Character } from '../characters/character.type';
import { findCharacter } from '../characters/find-characters';
import { sheetChanges } from '../characters/sheet/write-change';
import { loadCurrentGameMasters } from '../game-sessions/records/game-session.loaders';
import { tables } from '../game-sessions/tables';

const subscribe = defineFeed<unknown, Character>({
  refreshViewers,
  listen: (broadcasts, report) =>
    broadcasts.on(sheetChanges, (change) => report(change.characterId, change)),
  async prepare(context, id) {
    const [character, seats] = await Promise.all([
      loadCharacter(context, id),
      loadCurrentGameMasters(context, id),
    ]);
    const readers = [character?.ownerId, ...seats.map(({ gameMasterId }) => gameMasterId)];
    return (viewer) =>
      character && (readers.includes(viewer.id) || isAdmin(viewer))
        ? { event: character }
        : { isOver: true };
  },
});

async function watchSheet({
  context,
  args,
}: SubscribeResolverData<unknown, { characterId: string }, SignedInContext>): Promise<
  AsyncIterable<Delivery<Character>>
> {
  if (!(await findCharacter(context, args.characterId, tables)))
    throw new Refusal({ code: 'NOT_FOUND', messageKey: 'characterNotFound' });
  return subscribe(context, args.characterId);
}

@Resolver()
export class LiveSheetResolver {
  @Auth('USER')
  @Subscription(() => Character, {
    description:
      'A sheet: at once, and after each change for as long as the subscriber may see it.',
    subscribe: watchSheet,
  })
  characterChanged(@Root() event: Character, @CharacterIdArg() _id: string): Character {
    return event;
  }
}
