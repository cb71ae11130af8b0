import type { GameSessionEntity } from './game-session.entity';

interface FieldRules {
  /** Whether the audit log shows its old and new value when an admin changes it. */
  isAudited: boolean;
  /** Whether players are told when it changes. */
  isNews: boolean;
  /** Whether it is cleared when its game master deletes their account. */
  isErased: boolean;
}

/**
 * The columns that a game master fills in. The type checker fails if a field of the input schema is
 * missing here, or if a field here is missing from the entity.
 */
export const SESSION_FIELDS = {
  title: { isAudited: true, isNews: true, isErased: false },
  description: { isAudited: true, isNews: false, isErased: true },
  // A new start is announced separately, as RESCHEDULED.
  scheduledAt: { isAudited: true, isNews: false, isErased: false },
  timeZone: { isAudited: true, isNews: false, isErased: false },
  durationMinutes: { isAudited: true, isNews: true, isErased: false },
  maxPlayers: { isAudited: true, isNews: false, isErased: false },
  minLevel: { isAudited: true, isNews: false, isErased: false },
  maxLevel: { isAudited: true, isNews: false, isErased: false },
  requiresApproval: { isAudited: true, isNews: false, isErased: false },
  isPublic: { isAudited: true, isNews: false, isErased: false },
  location: { isAudited: true, isNews: true, isErased: true },
  // Admins may not see the directions, so the log says only that they were replaced.
  directions: { isAudited: false, isNews: true, isErased: true },
  gameType: { isAudited: true, isNews: false, isErased: false },
  diceSystem: { isAudited: true, isNews: true, isErased: false },
  contentNotes: { isAudited: true, isNews: true, isErased: true },
} satisfies Partial<Record<keyof GameSessionEntity, FieldRules>>;

export type SessionField = keyof typeof SESSION_FIELDS;

export const SESSION_FIELD_NAMES = Object.keys(SESSION_FIELDS) as SessionField[];

export function fieldsWhere(rule: keyof FieldRules): SessionField[] {
  return SESSION_FIELD_NAMES.filter((field) => SESSION_FIELDS[field][rule]);
}

export type NewsField = {
  [Field in SessionField]: (typeof SESSION_FIELDS)[Field]['isNews'] extends true ? Field : never;
}[SessionField];

export const NEWS_FIELDS = fieldsWhere('isNews') as NewsField[];
