import { defineLoader, type Loaders } from '../../platform/loaders';
import { readGameData, type GameData } from './read-catalog';
import type { Skill } from './skill.type';

const loadList = defineLoader(async (manager, keys) => {
  const lists = keys as (keyof GameData)[];
  const gameData = await readGameData(manager, lists);
  return lists.map((list) => gameData[list]);
});

/** Lists that one operation asks for together are read together, so they agree with each other. */
export function loadGameData<List extends keyof GameData>(
  context: { loaders: Loaders },
  list: List,
): Promise<GameData[List]> {
  return loadList(context, list) as Promise<GameData[List]>;
}

export function loadSkills(context: { loaders: Loaders }): Promise<Skill[]> {
  return loadGameData(context, 'skills');
}
