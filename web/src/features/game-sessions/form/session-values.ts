import {
  SESSION_DEFAULTS,
  type DiceSystem,
  type GameType,
} from '../../../../../rules/game-sessions';
import { viewerTimeZone } from '../../../lib/dates';
import type { SessionDetailFragment } from '../session.generated';
import type { CreateSessionMutationVariables } from './form.generated';

export interface SessionValues {
  title: string;
  description: string;
  /** `date` and `time` are what clocks in `timeZone` show, wherever the browser is. */
  date: string;
  time: string;
  timeZone: string;
  maxPlayers: string;
  location: string;
  gameType: GameType;
  diceSystem: DiceSystem;
  isPublic: boolean;
}

type SessionInput = CreateSessionMutationVariables['input'];

/** Where the server's name for a field is not the form's. */
export const RENAMED_FIELDS = { localStart: 'time' } as const;

export function blankValues(): SessionValues {
  return {
    ...SESSION_DEFAULTS,
    title: '',
    description: '',
    date: '',
    time: '',
    timeZone: viewerTimeZone(),
    maxPlayers: String(SESSION_DEFAULTS.maxPlayers),
  };
}

export function valuesOf(session: SessionDetailFragment): SessionValues {
  const { title, description, timeZone, location, gameType, diceSystem, isPublic } = session;
  const [date = '', time = ''] = session.localStart.split('T');
  const maxPlayers = String(session.maxPlayers);
  return {
    title,
    description,
    date,
    time,
    timeZone,
    maxPlayers,
    location,
    gameType,
    diceSystem,
    isPublic,
  };
}

export function toInput({ date, time, maxPlayers, ...rest }: SessionValues): SessionInput {
  return { ...rest, localStart: `${date}T${time}`, maxPlayers: Number(maxPlayers) };
}

/** Only what was edited, so that saving never undoes someone else's change to another field. */
export function changesBetween(before: SessionValues, after: SessionValues): Partial<SessionInput> {
  const [old, edited] = [toInput(before), toInput(after)];
  const changed = Object.entries(edited).filter(
    ([name, value]) => old[name as keyof SessionInput] !== value,
  );
  const changes: Partial<SessionInput> = Object.fromEntries(changed);
  // A wall-clock time and its zone only mean something together.
  const hasMoved = changes.localStart ?? changes.timeZone;
  return hasMoved
    ? { ...changes, localStart: edited.localStart, timeZone: edited.timeZone }
    : changes;
}
