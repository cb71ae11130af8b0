import type { DiceSystem, GameSessionStatus, GameType } from '../../../../rules/game-sessions';
import { defineEnum } from '../../platform/graphql/enums';

export const StatusEnum = defineEnum<GameSessionStatus>(
  'GameSessionStatus',
  'How far along a session is.',
  {
    PENDING: 'Proposed, and may still move.',
    SCHEDULED: 'Has a date. Every session starts here.',
    CONFIRMED: 'Going ahead.',
    ACTIVE: 'Being played. It can only be completed or cancelled from here.',
    COMPLETED: 'Played. The status and roster are final.',
    CANCELLED: 'Called off. The status and roster are final, unless an admin reopens it.',
  },
);

export const GameTypeEnum = defineEnum<GameType>('GameType', 'What kind of game a session is.', {
  STANDARD_CAMPAIGN: 'Part of an ongoing story.',
  ONE_SHOT: 'A whole story in one sitting.',
  TUTORIAL: 'Teaches the game.',
  SPECIAL_EVENT: 'A convention game, festival or other occasion.',
});

export const DiceSystemEnum = defineEnum<DiceSystem>('DiceSystem', 'How a session rolls.', {
  D8: '1d8 + skill, succeeding at 5 or more.',
  D6_POOL: 'As many d6 as the stat; each 5 or 6 is a success.',
});

export type GameSessionOrder = 'LATEST_FIRST' | 'SOONEST_FIRST' | 'NEWEST_FIRST';
export const OrderEnum = defineEnum<GameSessionOrder>('GameSessionOrder', 'An order by date.', {
  LATEST_FIRST: 'From the furthest future backwards.',
  SOONEST_FIRST: 'From the earliest onwards.',
  NEWEST_FIRST: 'By when they were created, the last first.',
});
