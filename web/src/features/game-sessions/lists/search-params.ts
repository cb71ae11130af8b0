import { GAME_TYPES, type GameType } from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { isDay, startOfDay } from '../../../lib/dates';
import type { SessionListQueryVariables } from './lists.generated';

/** A search for sessions. Its keys are the URL's query parameters. */
export interface Search {
  q: string;
  from: string;
  to: string;
  type: GameType | '';
  free: boolean;
}

/** Leaves out what makes no sense. The form marks that, and the page then shows no results. */
export function readSearch(params: URLSearchParams): Search {
  const day = (name: string): string => {
    const text = params.get(name) ?? '';
    return isDay(text) ? text : '';
  };
  const words = Array.from((params.get('q') ?? '').replace(/\p{Cc}/gu, ' '));
  return {
    q: words.slice(0, MAX_LENGTH.search).join(''),
    from: day('from'),
    to: day('to'),
    type: GAME_TYPES.find((type) => type === params.get('type')) ?? '',
    free: params.get('free') === 'true',
  };
}

/** Days are the viewer's own and both ends count. With no dates, only what is still to come. */
export function toFilter(
  { q, from, to, type, free }: Search,
  now: string,
): SessionListQueryVariables['filter'] {
  const upcoming = to && startOfDay(to, 1) <= now ? null : now;
  return {
    search: q || null,
    startsFrom: from ? startOfDay(from) : upcoming,
    startsBefore: to ? startOfDay(to, 1) : null,
    gameType: type || null,
    hasFreeSeats: free || null,
  };
}
