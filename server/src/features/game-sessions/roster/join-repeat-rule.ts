import { replayById, type RepeatRule } from '../../../platform/graphql/repeat-rule';
import { findGameSession } from '../access/find-game-session';
import { joinOutcomeOf } from './join-outcome';

export const joinRepeatRule: RepeatRule = {
  ...replayById('gameSession', findGameSession),
  async recall(context, id) {
    const gameSession = await findGameSession(context, String(id));
    return { gameSession, outcome: gameSession && joinOutcomeOf(gameSession, context.viewer.id) };
  },
};
