import { containing, suitsSearchIndex } from '../../../platform/search';

/** SQL conditions on the alias `game`. A session matches the search if it meets any of them. */
export interface SearchConditions {
  anyOf: string[];
  parameters: object;
}

/** With `<> 0`, the planner expects this to keep nearly every row that the index finds. */
const HAS_TEXT = 'strpos(game.search_text, lower(:text)) <> 0';
const HAS_WORDS = 'game.search_text LIKE lower(:words)';
const USERS_WITH_NAME = 'SELECT id FROM users WHERE display_name ILIKE :name';

/** Looks for text in a session's title, description and location, and its game master's name. */
export function toSearchConditions(text: string): SearchConditions {
  const name = containing(text);
  // Spaces become LIKE wildcards, so that the index ignores trigrams that contain a space. Nearly
  // every session has those. HAS_TEXT then checks the exact text.
  const words = name.replaceAll(' ', '_');

  // ARRAY() makes PostgreSQL use the index on names. With a join, it may scan every user.
  const anyOf = suitsSearchIndex(text)
    ? [`(${HAS_WORDS} AND ${HAS_TEXT})`, `game.game_master_id = ANY(ARRAY(${USERS_WITH_NAME}))`]
    : [HAS_TEXT, `game.game_master_id IN (${USERS_WITH_NAME})`];
  return { anyOf, parameters: { text, words, name } };
}
