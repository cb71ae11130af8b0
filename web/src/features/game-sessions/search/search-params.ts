import { GAME_TYPES, type GameType } from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { parseDay } from '../../../../../rules/scheduling/dates';
import { startOfDay } from '../../../lib/time/dates';
import type { SessionListQueryVariables } from './search.generated';

/** The keys of a search are also the URL's query parameters. */
export interface Search {
  q: string;
  from: string;
  to: string;
  type: GameType | '';
  free: boolean;
  finished: boolean;
}

/** Ignores invalid parameters. The form marks them, and the page then shows no results. */
export function readSearch(params: URLSearchParams): Search {
  const day = (name: string): string => parseDay(params.get(name) ?? '') ?? '';
  const words = Array.from((params.get('q') ?? '').replace(/\p{Cc}/gu, ' '));
  return {
    q: words.slice(0, MAX_LENGTH.search).join(''),
    from: day('from'),
    to: day('to'),
    type: GAME_TYPES.find((type) => type === params.get('type')) ?? '',
    free: params.get('free') === 'true',
    finished: params.get('finished') === 'true',
  };
}

/** Both dates are inclusive and in the viewer's zone. Without them, a session matches until its end. */
export function toFilter(
  { q, from, to, type, free, finished }: Search,
  now: string,
): SessionListQueryVariables['filter'] {
  const asksForThePast = from || finished || (to && startOfDay(to, 1) <= now);
  return {
    search: q || null,
    startsFrom: from ? startOfDay(from) : null,
    endsAfter: asksForThePast ? null : now,
    isFinished: finished ? null : false,
    startsBefore: to ? startOfDay(to, 1) : null,
    gameType: type || null,
    hasFreeSeats: free || null,
  };
}
