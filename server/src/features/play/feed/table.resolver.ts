import { Args, Ctx, Extensions, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { can } from '../../../../../rules/access/session-roles';
import {
  actionsOfCharacter,
  actionsOfFoe,
  type Action,
} from '../../../../../rules/effects/actions';
import { MAX_INVENTORY } from '../../../../../rules/play';
import { bestiary } from '../../../../content/bestiary';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { PageArgs } from '../../../platform/graphql/connection';
import { IdArg } from '../../../platform/graphql/id-arg';
import type { Page } from '../../../platform/pagination';
import { loadTranslator } from '../../accounts/user.loaders';
import { loadSkills } from '../../catalog/catalog.loaders';
import { loadCharacter } from '../../characters/character.loaders';
import { findGameSession } from '../../game-sessions/access/find-game-session';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { SessionIdArg } from '../../game-sessions/session-mutation';
import type { FeedRow } from '../../messages/feed-entry.type';
import { controls, placesOf } from '../../tables/places';
import { readState } from '../../tables/table-state';
import { TableAction } from '../actions/action.type';
import { draftRecap } from '../completion/draft-recap';
import { FeedEntryConnection } from '../entries/entry.type';
import { Creature, Table } from '../scene/table.type';
import { readTable } from '../scene/view-table';
import { listFeed } from './list-feed';

interface TableRoot {
  gameSession: SessionWithRoster;
}

async function listActions(
  context: SignedInContext,
  session: SessionWithRoster,
  actorId: string,
): Promise<Action[]> {
  const state = await readState(context.db.manager, session);
  const table = { session, state, viewer: context.viewer };
  const place = placesOf(table).find(({ id }) => id === actorId);
  if (!place || !controls(table, place)) return [];
  if (place.foe) return actionsOfFoe(place.foe, session.diceSystem);
  const characterId = place.seat?.characterId;
  const character = characterId && (await loadCharacter(context, characterId));
  return character ? actionsOfCharacter(character.stored, await loadSkills(context)) : [];
}

@Resolver(() => Table)
export class TableResolver {
  @FieldResolver(() => FeedEntryConnection, {
    description:
      'What the caller may know to have happened, the latest first. Ids and cursors are opaque.',
  })
  feed(
    @Ctx() context: SignedInContext,
    @Root() { gameSession }: TableRoot,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<FeedRow>> {
    return listFeed(context, gameSession, page);
  }

  @Extensions({ cost: 300 })
  @FieldResolver(() => String, {
    nullable: true,
    description:
      'What the feed says was learnt, given and fought. Null except for the game master.',
  })
  recapDraft(
    @Ctx() context: SignedInContext,
    @Root() { gameSession }: TableRoot,
  ): Promise<string> | null {
    return can(context.viewer, 'runGame', gameSession) ? draftRecap(context, gameSession.id) : null;
  }

  @Extensions({ maxLength: MAX_INVENTORY })
  @FieldResolver(() => [TableAction], {
    description:
      'What a turn entry can do: weapons, abilities, items and moves. Empty unless the caller controls it.',
  })
  async actions(
    @Ctx() context: SignedInContext,
    @Root() { gameSession }: TableRoot,
    @IdArg('actorId', 'The id of a TurnEntry.') actorId: string,
  ): Promise<Action[]> {
    const t = await loadTranslator(context);
    const actions = await listActions(context, gameSession, actorId);
    return actions.map((action) => ({ ...action, name: action.name || t('feed.unarmed') }));
  }

  @Auth('USER')
  @Query(() => Table, { nullable: true, description: "Null except for the session's members." })
  async table(@Ctx() context: SignedInContext, @SessionIdArg() id: string): Promise<Table | null> {
    const session = await findGameSession(context, id, 'play');
    if (!session) return null;
    const tableFor = await readTable(context, session);
    return tableFor(context.viewer);
  }

  @Auth('USER')
  @Query(() => [Creature], {
    nullable: true,
    description: "What can haunt a session. Null except for that session's game master.",
  })
  async bestiary(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
  ): Promise<Creature[] | null> {
    return (await findGameSession(context, id, 'runGame')) ? bestiary : null;
  }
}
