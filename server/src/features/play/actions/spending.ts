// An action uses up its limit and any one-off bonus when it is rolled. Dismissing it gives them back.
import { withEffectsRestored } from '../../../../../rules/effects/lasting';
import type { LockedTable } from '../at-table';
import { changePlace, changePlaces, endEffects } from '../fighters';
import type { OutcomeEntry } from './apply-changes';

/** No bundled character can reach this in one session. Past it, the oldest use is forgotten. */
const MAX_USES = 50;

export function spend(table: LockedTable, { id, authorId, content }: OutcomeEntry): void {
  const { effectIds, use } = content.spending;
  endEffects(table, effectIds, `rolling:${id}`);
  if (!use) return;
  changePlace(table, content.actor.id, (turn) => {
    const uses = [...(turn.uses ?? []), { ...use, entryId: id, userId: authorId }];
    return { ...turn, uses: uses.slice(-MAX_USES) };
  });
}

export function refund(table: LockedTable, { id }: OutcomeEntry): void {
  changePlaces(table, (turn) => ({
    ...withEffectsRestored(turn, `rolling:${id}`),
    uses: turn.uses?.filter(({ entryId }) => entryId !== id),
  }));
}
