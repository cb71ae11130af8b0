import { FOLLOWERS_SKILL } from '../../play';
import { numbersOf, type CharacterSheet } from '../character-sheet';
import { scoreIn } from '../skills';
import type { Patch } from './change';
import type { Obstacle } from './command';

export function addFollower(sheet: CharacterSheet, name: string): Patch | Obstacle {
  const max = scoreIn(numbersOf(sheet).skills, FOLLOWERS_SKILL);
  if (sheet.followers.includes(name)) return { reason: 'followerNameTaken' };
  if (sheet.followers.length >= max) return { reason: 'tooManyFollowers', max };
  return { followers: [...sheet.followers, name] };
}

export function removeFollower(sheet: CharacterSheet, name: string): Patch {
  return { followers: sheet.followers.filter((other) => other !== name) };
}
