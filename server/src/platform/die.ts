import { randomInt } from 'node:crypto';
import type { Die } from '../../../rules/dice/rolls';

/** Rolls a die without bias, using the system's cryptographic random source. */
export const fairDie: Die = (sides) => randomInt(1, sides + 1);
