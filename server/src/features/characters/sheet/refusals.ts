import type { Obstacle } from '../../../../../rules/sheet/commands/command';
import { invalid, Refusal } from '../../../platform/refusal';

/** Gives the API's code, field and message for a command that the rules refused. */
export function refusalFor(obstacle: Obstacle): Refusal {
  switch (obstacle.reason) {
    case 'notEnoughToSpend':
      return invalid('by', 'notEnough');
    case 'notEnoughToReroll':
      return invalid('id', 'notEnough');
    case 'levelChanged':
      return new Refusal({ code: 'CONFLICT', field: 'fromLevel', messageKey: 'levelChanged' });
    case 'cannotLevelUp':
      return new Refusal({ code: 'INVALID', messageKey: 'cannotLevelUp' });
    case 'unknownSkill':
      return invalid('skill', 'unknownSkill', { name: obstacle.name });
    case 'skillAtMaximum':
      return invalid('skill', 'skillAtMost', { max: obstacle.max });
    case 'cannotGiveUpAbility':
      return invalid('giveUp', 'invalid');
    case 'cannotLearnAbility':
      return invalid('learn', 'invalid');
    case 'inventoryFull':
      return invalid('name', 'tooMany', { max: obstacle.max });
    case 'itemNotCarried':
      return new Refusal({ code: 'NOT_FOUND', field: 'itemId', messageKey: 'recordNotFound' });
    case 'noUsesLeft':
      return invalid('itemId', 'noUsesLeft');
    case 'alreadyAtFullHp':
      return invalid('healsSelf', 'alreadyAtFullHp');
    case 'experienceSpent':
      return new Refusal({ code: 'CONFLICT', messageKey: 'experienceSpent' });
    case 'followerNameTaken':
      return invalid('name', 'nameTaken');
    case 'tooManyFollowers':
      return invalid('name', 'tooManyFollowers', { max: obstacle.max });
    case 'cannotUndo':
    case 'undoOutOfRange':
      return new Refusal({ code: 'CONFLICT', field: 'changeId', messageKey: obstacle.reason });
  }
}
