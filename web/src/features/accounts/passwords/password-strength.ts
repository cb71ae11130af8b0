import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

export type Strength = 'weak' | 'fair' | 'strong';

const STRENGTH_BY_SCORE = ['weak', 'weak', 'weak', 'fair', 'strong'] as const;
const SITE_NAMES = ['cotton tree', 'cottontree'];

// Only the start of a long password is checked, because this runs on every keystroke.
const zxcvbn = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 64 });

/** The word lists are large, so load this file only through `usePasswordStrength`. */
export function passwordStrength(password: string): Strength {
  return STRENGTH_BY_SCORE[zxcvbn.check(password, SITE_NAMES).score];
}
