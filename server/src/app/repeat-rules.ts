import { can } from '../../../rules/access/session-roles';
import { loadUser } from '../features/accounts/user.loaders';
import { findCharacter } from '../features/characters/find-characters';
import { findGameSession } from '../features/game-sessions/access/find-game-session';
import { joinOutcomeOf } from '../features/game-sessions/roster/join-outcome';
import { tables } from '../features/game-sessions/tables';
import { MessageEntity } from '../features/messages/message.entity';
import type { MadeRoll } from '../features/play/rolls/make-roll';
import { RollEntity } from '../features/play/rolls/roll.entity';
import type { SignedInContext } from '../platform/context';
import {
  findAgain,
  keepValue,
  NO_RESULT,
  type RepeatRule,
  type RepeatRules,
} from '../platform/graphql/repeat-rule';
import { isAdmin } from '../platform/viewer';

async function findMessage(context: SignedInContext, id: string): Promise<MessageEntity | null> {
  const message = await context.db.manager.findOneBy(MessageEntity, { id });
  const session = message && (await findGameSession(context, message.gameSessionId, 'talk'));
  return session ? message : null;
}

const joinRule: RepeatRule = {
  ...findAgain('gameSession', findGameSession),
  async recall(context, id) {
    const gameSession = await findGameSession(context, String(id));
    return { gameSession, outcome: gameSession && joinOutcomeOf(gameSession, context.viewer.id) };
  },
};

/** A roll that was made at no table is stored nowhere else, so its value is kept. */
const rollRule: RepeatRule = {
  ...keepValue('roll'),
  async recall(context, kept) {
    const roll = kept as MadeRoll;
    const logged = await context.db.manager.findOneBy(RollEntity, { id: roll.id });
    if (!logged) return { roll };

    const session = await findGameSession(context, logged.gameSessionId, 'play');
    if (!session) return { roll: null };
    const isHidden = logged.isSecret && !can(context.viewer, 'runGame', session);
    return { roll: isHidden ? null : logged };
  },
};

/** How each payload is answered a second time. Those that hold a secret are left out. */
export const repeatRules: RepeatRules = {
  AcknowledgePayload: NO_RESULT,
  DeletePayload: keepValue('deletedId'),
  UserPayload: findAgain('user', async (context, id) =>
    id === context.viewer.id || isAdmin(context.viewer) ? loadUser(context, id) : null,
  ),
  CharacterPayload: findAgain('character', (context, id) => findCharacter(context, id, tables)),
  GameSessionPayload: findAgain('gameSession', findGameSession),
  JoinPayload: joinRule,
  MessagePayload: findAgain('message', findMessage),
  RollPayload: rollRule,

  // Only admins reach these, and a repeat checks the role again.
  BulkPayload: keepValue('outcome'),
  SavedQueryPayload: keepValue('savedQuery'),
  SiteSettingsPayload: keepValue('siteSettings'),
  CatalogImportPayload: keepValue('catalogImport'),
  ClassPayload: keepValue('record'),
  SubclassPayload: keepValue('record'),
  ItemPayload: keepValue('record'),
  BackgroundPayload: keepValue('record'),
  SkillPayload: keepValue('record'),
};
