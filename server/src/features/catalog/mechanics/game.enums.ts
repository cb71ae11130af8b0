import type { Difficulty } from '../../../../../rules/dice/rolls';
import type { Mark } from '../../../../../rules/mechanics';
import type { Distance } from '../../../../../rules/play';
import { defineEnum } from '../../../platform/graphql/enums';

export const DistanceEnum = defineEnum<Distance>('Distance', 'How far apart two zones are.', {
  CLOSE: 'The same zone.',
  NEAR: 'A neighbouring zone.',
  FAR: 'Any other zone.',
});

export const DifficultyEnum = defineEnum<Difficulty>('Difficulty', 'What a check must reach.', {
  normal: '5, or one success.',
  hard: '7, or two successes.',
  dire: '9, or three successes.',
});

export const MarkEnum = defineEnum<Mark>('Mark', 'A condition, or an action gained or lost.', {
  PINNED: 'Cannot move until freed.',
  ASLEEP: 'Takes no actions, has Defence 0, and wakes when hurt.',
  POSSESSED: 'The game master chooses their Main Action.',
  POISONED: 'Has -1 on every roll of a skill.',
  HIDDEN: 'Cannot be a target until found, or until they attack.',
  AFRAID: 'Has -1 on attacks.',
  IN_COVER: 'Has +1 Defence.',
  NO_MAIN_ACTION: 'Loses a Main Action.',
  NO_MINOR_ACTION: 'Loses a Minor Action.',
  NO_REACTION: 'Loses a Reaction.',
  CANNOT_MOVE: 'Stays where they are.',
  EXTRA_MAIN_ACTION: 'Gains a Main Action, even out of turn.',
  EXTRA_MINOR_ACTION: 'Gains a Minor Action.',
  EXTRA_USE: 'May use a spent ability once more.',
  TARGETS_ME: 'Can attack only whoever gave the mark.',
  WARDED: 'Is spared the next spiritual harm.',
  AFFECTED: 'Is under the ability that gave the mark, whose text says what that means.',
});
