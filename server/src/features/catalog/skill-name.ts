import { z } from 'zod';
import { MAX_LENGTH } from '../../../../rules/limits';
import { requiredLine } from '../../platform/loose-values';
import { withMessage } from '../../platform/validation';

export const skillName = z
  .preprocess(
    (value) => (typeof value === 'string' ? value.toUpperCase() : value),
    requiredLine(MAX_LENGTH.skillName),
  )
  // A name must start with a letter, or a bonus such as "+1 2ND SIGHT" could not be read.
  .refine((text) => /^\p{L}/u.test(text), withMessage('skillNameInvalid'));
