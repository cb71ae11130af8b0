import { can } from '../../../../../rules/access/session-roles';
import { replayStoredValue, type RepeatRule } from '../../../platform/graphql/repeat-rule';
import { findGameSession } from '../../game-sessions/access/find-game-session';
import { RollEntity } from './roll.entity';
import type { MadeRoll } from './store-roll';

/** Keeps the whole roll for a repeated request, since a roll away from a table is not stored. */
export const rollRepeatRule: RepeatRule = {
  ...replayStoredValue('roll'),
  async recall(context, kept) {
    const roll = kept as MadeRoll;
    const stored = await context.db.manager.findOneBy(RollEntity, { id: roll.id });
    if (!stored) return { roll };

    const session = await findGameSession(context, stored.gameSessionId, 'play');
    if (!session) return { roll: null };
    const isHidden = stored.isSecret && !can(context.viewer, 'runGame', session);
    return { roll: isHidden ? null : stored };
  },
};
