import { randomInt } from 'node:crypto';
import type { Die } from '../../../rules/dice/rolls';

/** From the system's cryptographic source, and without bias. */
export const fairDie: Die = (sides) => randomInt(1, sides + 1);
