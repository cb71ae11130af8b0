import {
  SESSION_DEFAULTS,
  type DiceSystem,
  type GameType,
} from '../../../../../rules/game-sessions';
import type { Frequency } from '../../../../../rules/scheduling/series';
import { viewerTimeZone } from '../../../lib/time/dates';
import type { SessionDetailFragment } from '../session.generated';
import type { CreateSessionMutationVariables } from './editing.generated';
import { zoneNameIn, zoneText } from './zone-text';

export interface SessionValues {
  title: string;
  description: string;
  /** `date` and `time` are what clocks in `timeZone` show, wherever the browser is. */
  date: string;
  time: string;
  /** This is the text as typed, which may not be a zone's exact name. */
  timeZone: string;
  maxPlayers: string;
  location: string;
  directions: string;
  gameType: GameType;
  diceSystem: DiceSystem;
  isPublic: boolean;
  durationMinutes: string;
  minLevel: string;
  maxLevel: string;
  requiresApproval: boolean;
  contentNotes: string;
  /** The next three fields apply only to a new session. */
  frequency: Frequency | '';
  count: string;
  carriesParty: boolean;
}

const NO_SERIES = { frequency: '', count: '4', carriesParty: true } as const;

type SessionInput = CreateSessionMutationVariables['input'];

/** Maps the server's field names to the form's, where they differ. */
export const RENAMED_FIELDS = { localStart: 'time' } as const;

type NumberName = 'maxPlayers' | 'durationMinutes' | 'minLevel' | 'maxLevel';

function numbersAsText(numbers: Record<NumberName, number>): Record<NumberName, string> {
  return {
    maxPlayers: String(numbers.maxPlayers),
    durationMinutes: String(numbers.durationMinutes),
    minLevel: String(numbers.minLevel),
    maxLevel: String(numbers.maxLevel),
  };
}

export function blankValues(): SessionValues {
  return {
    ...SESSION_DEFAULTS,
    title: '',
    description: '',
    date: '',
    time: '',
    timeZone: zoneText(viewerTimeZone()),
    directions: '',
    ...NO_SERIES,
    ...numbersAsText(SESSION_DEFAULTS),
  };
}

export function valuesOf(session: SessionDetailFragment): SessionValues {
  const { title, description, timeZone, location, gameType, diceSystem, isPublic } = session;
  const [date = '', time = ''] = session.localStart.split('T');
  return {
    ...NO_SERIES,
    ...numbersAsText(session),
    requiresApproval: session.requiresApproval,
    contentNotes: session.contentNotes,
    title,
    description,
    date,
    time,
    timeZone: zoneText(timeZone),
    location,
    directions: session.directions ?? '',
    gameType,
    diceSystem,
    isPublic,
  };
}

/**
 * Clears the date. In a player's copy it also clears the directions, which may be the host's
 * address.
 */
export function valuesOfCopy(original: SessionDetailFragment): SessionValues {
  const values = valuesOf(original);
  return { ...values, date: '', directions: original.viewerIsGameMaster ? values.directions : '' };
}

export function toInput(values: SessionValues): SessionInput {
  const { date, time, frequency, count, carriesParty, ...rest } = values;
  return {
    ...rest,
    localStart: `${date}T${time}`,
    timeZone: zoneNameIn(rest.timeZone),
    maxPlayers: Number(rest.maxPlayers),
    durationMinutes: Number(rest.durationMinutes),
    minLevel: Number(rest.minLevel),
    maxLevel: Number(rest.maxLevel),
    ...(frequency && { series: { frequency, count: Number(count), carriesParty } }),
  };
}

/**
 * Returns only the edited fields, so that saving never undoes someone else's change to another
 * field.
 */
export function changesBetween(before: SessionValues, after: SessionValues): Partial<SessionInput> {
  const [old, edited] = [toInput(before), toInput(after)];
  const changed = Object.entries(edited).filter(
    ([name, value]) => old[name as keyof SessionInput] !== value,
  );
  const changes: Partial<SessionInput> = Object.fromEntries(changed);
  // The local time and its zone are always sent together.
  const hasMoved = changes.localStart ?? changes.timeZone;
  return hasMoved
    ? { ...changes, localStart: edited.localStart, timeZone: edited.timeZone }
    : changes;
}

/**
 * Returns every field shown, because later sessions may differ even in fields that were not edited.
 */
export function allShownFields(
  values: SessionValues,
  { showsDirections }: { showsDirections: boolean },
): SessionInput {
  const { directions, ...others } = toInput(values);
  return showsDirections ? { ...others, directions } : others;
}

/** Applies the edits made in this form to someone else's newer values. */
export function mergeEdits(
  newer: SessionValues,
  before: SessionValues,
  after: SessionValues,
): SessionValues {
  const edits = Object.entries(after).filter(
    ([name, value]) => before[name as keyof SessionValues] !== value,
  );
  const { date, time, timeZone } = after;
  const hasMoved = changesBetween(before, after).localStart !== undefined;
  return { ...newer, ...Object.fromEntries(edits), ...(hasMoved && { date, time, timeZone }) };
}
