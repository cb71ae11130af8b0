// This file says who may do what in a game session. Every such access decision is made here.
import type { Role } from './roles';

/** If several of these apply to a user in one session, the first one is their role. */
export const SESSION_ROLES = [
  'GAME_MASTER',
  'PLAYER',
  // They have been asked to take the session over, and have not answered.
  'NEXT_GAME_MASTER',
  // They wait for a seat, or for approval.
  'WAITING',
  'INVITED',
] as const;
export type SessionRole = (typeof SESSION_ROLES)[number];

export const MEMBER_ROLES: readonly SessionRole[] = ['GAME_MASTER', 'PLAYER'];

/** The roles of those who may soon be members. */
export const PENDING_ROLES: readonly SessionRole[] = ['NEXT_GAME_MASTER', 'WAITING', 'INVITED'];

/** A capability can go to a session role, to site admins, or to anyone if the session is public. */
type Holder = SessionRole | 'ADMIN' | 'ANYONE_IF_PUBLIC';

export const CAPABILITIES = {
  /** See that it exists, with its details and roster. */
  see: [...SESSION_ROLES, 'ADMIN', 'ANYONE_IF_PUBLIC'],
  /** See its recap, its attendance and the party's HP. */
  seeResults: [...MEMBER_ROLES, 'ADMIN'],
  /** See its address or link. Admins may not, because it can be someone's home. */
  seeDirections: MEMBER_ROLES,
  /** See the topics that its players want to avoid. */
  seeTopics: ['GAME_MASTER'],
  /** See the sheets of its seated characters, and change their counters. */
  manageSheets: ['GAME_MASTER'],
  /** Change or delete it, and manage its roster. */
  edit: ['GAME_MASTER', 'ADMIN'],
  /** Invite people, and see its invitation links. */
  invite: ['GAME_MASTER'],
  connectDiscord: ['GAME_MASTER'],
  /** Read and post its messages. */
  talk: MEMBER_ROLES,
  deleteAnyMessage: ['GAME_MASTER'],
  /** See its play table, roll dice there, and pause the game. */
  play: MEMBER_ROLES,
  /** Run the scene, make and see secret rolls, and complete the session. */
  runGame: ['GAME_MASTER'],
} satisfies Record<string, readonly Holder[]>;
export type Capability = keyof typeof CAPABILITIES;

export const ADMISSIONS = ['INVITED', 'BARRED'] as const;

export type Admission = (typeof ADMISSIONS)[number];

/** The fields of a session that determine each user's role. */
export interface SessionPeople {
  gameMasterId: string | null;
  nextGameMasterId: string | null;
  seats: readonly { playerId: string | null }[];
  waiting: readonly { playerId: string }[];
  guests: readonly { userId: string; admission: Admission }[];
}

/** The `session_roles` view says the same in SQL, and a test compares the two. */
const USER_IDS_BY_ROLE: Record<SessionRole, (session: SessionPeople) => (string | null)[]> = {
  GAME_MASTER: ({ gameMasterId }) => [gameMasterId],
  PLAYER: ({ seats }) => seats.map(({ playerId }) => playerId),
  NEXT_GAME_MASTER: ({ nextGameMasterId }) => [nextGameMasterId],
  WAITING: ({ waiting }) => waiting.map(({ playerId }) => playerId),
  INVITED: ({ guests }) =>
    guests.filter(({ admission }) => admission === 'INVITED').map(({ userId }) => userId),
};

export function userIdsWith(session: SessionPeople, roles: readonly SessionRole[]): string[] {
  return roles.flatMap((role) => USER_IDS_BY_ROLE[role](session)).filter((id) => id !== null);
}

/** A user's role in a session, or null if they have no part in it. */
export function roleIn(session: SessionPeople, user: { id: string }): SessionRole | null {
  return SESSION_ROLES.find((role) => USER_IDS_BY_ROLE[role](session).includes(user.id)) ?? null;
}

/** Whether the user is the session's game master. To ask what they may do, use `can`. */
export function runs(session: SessionPeople, user: { id: string }): boolean {
  return roleIn(session, user) === 'GAME_MASTER';
}

export function isMember(session: SessionPeople, user: { id: string }): boolean {
  const role = roleIn(session, user);
  return role !== null && MEMBER_ROLES.includes(role);
}

/** Whether a session role has a capability, ignoring admin rights and public sessions. */
export function roleCan(role: SessionRole | null, capability: Capability): boolean {
  return role !== null && isHeldBy(capability, role);
}

/** Whether a user may do something in a session, as in `can(viewer, 'edit', session)`. */
export function can(
  user: { id: string; role: Role },
  capability: Capability,
  session: SessionPeople & { isPublic: boolean },
): boolean {
  if (session.isPublic && isHeldBy(capability, 'ANYONE_IF_PUBLIC')) return true;
  if (user.role === 'ADMIN' && isHeldBy(capability, 'ADMIN')) return true;
  return roleCan(roleIn(session, user), capability);
}

export function isHeldBy(capability: Capability, holder: Holder): boolean {
  const holders: readonly Holder[] = CAPABILITIES[capability];
  return holders.includes(holder);
}

export function rolesThatCan(capability: Capability): SessionRole[] {
  return SESSION_ROLES.filter((role) => roleCan(role, capability));
}
