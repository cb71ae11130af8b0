import type { EntityManager } from 'typeorm';
import { defineLoader, type Loaders } from '../../platform/loaders';
import { readBackgrounds, readClasses, readItems, readSkills } from './read-catalog';

/** Reads a whole list once an operation, however many aliases ask for it. */
function wholeListLoader<Row>(
  read: (manager: EntityManager) => Promise<Row[]>,
): (context: { loaders: Loaders }) => Promise<Row[]> {
  const load = defineLoader(async (manager) => [await read(manager)]);
  return (context) => load(context, 'all');
}

export const loadClasses = wholeListLoader(readClasses);
export const loadBackgrounds = wholeListLoader(readBackgrounds);
export const loadItems = wholeListLoader(readItems);
export const loadSkills = wholeListLoader(readSkills);
