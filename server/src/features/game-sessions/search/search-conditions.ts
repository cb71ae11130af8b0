import { containing, suitsSearchIndex } from '../../../platform/search';

/** SQL over the alias `game`. A session matches the search if it meets any one. */
export interface SearchConditions {
  anyOf: string[];
  parameters: object;
}

/** Spelt with `<> 0`, which the planner expects to rule out almost nothing that the index finds. */
const HAS_TEXT = 'strpos(game.search_text, lower(:text)) <> 0';
const HAS_WORDS = 'game.search_text LIKE lower(:words)';
const NAMESAKES = 'SELECT id FROM users WHERE display_name ILIKE :name';

/** Looks for text in a session's title, description and location, and its Journey Master's name. */
export function toSearchConditions(text: string): SearchConditions {
  const name = containing(text);
  // Any character may stand between the words, so the index skips trigrams with a space in them,
  // which nearly every session has.
  const words = name.replaceAll(' ', '_');

  // As an array, the names come from their index. A join may be planned as a scan of every user.
  const anyOf = suitsSearchIndex(text)
    ? [`(${HAS_WORDS} AND ${HAS_TEXT})`, `game.game_master_id = ANY(ARRAY(${NAMESAKES}))`]
    : [HAS_TEXT, `game.game_master_id IN (${NAMESAKES})`];
  return { anyOf, parameters: { text, words, name } };
}
