import { GAME_TYPES, type GameType } from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { isDay, startOfDay } from '../../../lib/time/dates';
import type { SessionListQueryVariables } from './search.generated';

/** The keys of a search are also the URL's query parameters. */
export interface Search {
  q: string;
  from: string;
  to: string;
  type: GameType | '';
  free: boolean;
}

/** Ignores invalid parameters. The form marks them, and the page then shows no results. */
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

/** Both dates are inclusive and in the viewer's zone. Without dates, only future sessions match. */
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
