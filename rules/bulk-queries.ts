import { DICE_SYSTEMS, GAME_SESSION_STATUSES, GAME_TYPES } from './game-sessions';
import { LANGUAGES } from './languages';
import { ROLES } from './access/roles';

/** A column's type. An array lists the values of an enum column. */
export type ColumnKind = FilterKind | 'localTime';
export type FilterKind = 'id' | 'text' | 'number' | 'instant' | 'boolean' | readonly string[];

/** What can be queried in bulk. Every column can be shown and ordered by. */
export const QUERY_COLUMNS = {
  users: {
    id: 'id',
    displayName: 'text',
    email: 'text',
    role: ROLES,
    isSuspended: 'boolean',
    emailVerified: 'boolean',
    location: 'text',
    language: LANGUAGES,
    characterCount: 'number',
    hostedCount: 'number',
    seatCount: 'number',
    createdAt: 'instant',
  },
  characters: {
    id: 'id',
    name: 'text',
    ownerName: 'text',
    ownerEmail: 'text',
    className: 'text',
    subclassName: 'text',
    backgroundName: 'text',
    level: 'number',
    experience: 'number',
    seatCount: 'number',
    createdAt: 'instant',
  },
  gameSessions: {
    id: 'id',
    title: 'text',
    gameMasterName: 'text',
    gameMasterEmail: 'text',
    status: GAME_SESSION_STATUSES,
    isPublic: 'boolean',
    gameType: GAME_TYPES,
    diceSystem: DICE_SYSTEMS,
    location: 'text',
    seatsTaken: 'number',
    maxPlayers: 'number',
    scheduledAt: 'instant',
    localStart: 'localTime',
    timeZone: 'text',
    createdAt: 'instant',
  },
} as const satisfies Record<string, Record<string, ColumnKind>>;

export type Subject = keyof typeof QUERY_COLUMNS;
export const SUBJECTS = Object.keys(QUERY_COLUMNS) as Subject[];

export type ColumnName<Of extends Subject = Subject> = Of extends Subject
  ? keyof (typeof QUERY_COLUMNS)[Of]
  : never;

export function columnsOf(subject: Subject): [ColumnName, ColumnKind][] {
  return Object.entries(QUERY_COLUMNS[subject]) as [ColumnName, ColumnKind][];
}

/** A local time is worked out after its row is read, so it cannot be filtered on. */
export function filtersOf(subject: Subject): [ColumnName, FilterKind][] {
  return columnsOf(subject).flatMap(([name, kind]) => (kind === 'localTime' ? [] : [[name, kind]]));
}

export const DEFAULT_COLUMNS: { [Of in Subject]: ColumnName<Of>[] } = {
  users: ['displayName', 'email', 'role', 'isSuspended', 'characterCount', 'createdAt'],
  characters: ['name', 'ownerName', 'className', 'level', 'createdAt'],
  gameSessions: ['title', 'gameMasterName', 'status', 'isPublic', 'seatsTaken', 'scheduledAt'],
};

export const DEFAULT_ORDER = { orderBy: 'createdAt', direction: 'DESC' } as const;

/** Converts a column's name to a GraphQL enum value, such as createdAt to CREATED_AT. */
export function orderValueOf(column: string): string {
  return column.replace(/[A-Z]/g, '_$&').toUpperCase();
}
