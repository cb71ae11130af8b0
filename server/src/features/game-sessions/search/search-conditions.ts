import { suitsSearchIndex, toWordConditions } from '../../../platform/search';

/** SQL conditions on the alias `game`. A session matches the search if it meets any of them. */
export interface SearchConditions {
  anyOf: string[];
  parameters: object;
}

/**
 * Looks for every word in a session's title, description and location, and its game master's name.
 */
export function toSearchConditions(search: string): SearchConditions {
  const words = toWordConditions(search);
  const gameMasterName = '(SELECT folded_name FROM users WHERE id = game.game_master_id)';
  const inTextOrName = words.allInWithoutIndex(
    `concat_ws(' ', game.search_text, ${gameMasterName})`,
  );
  const namedUsers = `SELECT id FROM users WHERE ${words.anyIn('folded_name')}`;
  // ARRAY() makes PostgreSQL use the index on names. With a join, it may scan every user.
  const isRunByNamedUser = suitsSearchIndex(search)
    ? `game.game_master_id = ANY(ARRAY(${namedUsers}))`
    : `game.game_master_id IN (${namedUsers})`;
  return {
    anyOf: [words.allIn('game.search_text'), `(${isRunByNamedUser} AND ${inTextOrName})`],
    parameters: words.parameters,
  };
}
