import { MAX_LENGTH } from '../../../../rules/limits';
import { line, notBlank } from '../../platform/validation';

export const characterName = notBlank(line(MAX_LENGTH.characterName), 'characterNameRequired');
