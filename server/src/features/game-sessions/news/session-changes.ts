import type { EntityManager } from 'typeorm';
import type { Viewer } from '../../../platform/viewer';
import { canSeeDirections } from '../access/game-session.policy';
import type { GameSessionEntity } from '../records/game-session.entity';
import { type NewsField, NEWS_FIELDS } from '../records/session-fields';
import type { SessionWithRoster } from '../records/session-with-roster';

/** The new values, as text. The directions are private, so only an empty text marks them. */
export type StoredChanges = Partial<Record<NewsField, string>>;

export interface SessionChange {
  field: NewsField;
  value: string;
}

export function changesBetween(before: GameSessionEntity, after: GameSessionEntity): StoredChanges {
  const changed = NEWS_FIELDS.filter((field) => before[field] !== after[field]);
  return Object.fromEntries(
    changed.map((field) => [field, field === 'directions' ? '' : String(after[field])]),
  );
}

/** Lists the changes for one reader, with today's directions if they may still see them. */
export function changesShownTo(
  reader: Pick<Viewer, 'id' | 'role'>,
  changes: StoredChanges | undefined,
  session: SessionWithRoster | null | undefined,
): SessionChange[] {
  return NEWS_FIELDS.flatMap((field): SessionChange | [] => {
    const value = changes?.[field];
    if (value === undefined) return [];
    if (field !== 'directions') return { field, value };
    return session && canSeeDirections(session, reader)
      ? { field, value: session.directions ?? '' }
      : [];
  });
}

/** Removes the copies of these sessions' text from notifications, when the text itself is going. */
export async function eraseChanges(
  transaction: EntityManager,
  sessionIds: string[],
): Promise<void> {
  await transaction.query(
    "UPDATE notifications SET params = params - 'changes' WHERE subject_id = ANY($1) AND params ? 'changes'",
    [sessionIds],
  );
}
