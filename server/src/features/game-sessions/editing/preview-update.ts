import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { findGameSession } from '../access/find-game-session';
import { isFollowing } from '../records/following-sessions';
import { loadWholeSeries } from '../records/game-session.loaders';
import type { SessionWithRoster } from '../records/session-with-roster';
import { changedColumns, type Edit } from './edit-sessions';
import type { UpdateGameSessionInput } from './game-session.inputs';
import { changesSchema, editOf, editOfLater, type Changes } from './plan-update';
import type { SeriesUpdatePreview } from './update-preview.type';

/** Reports what `updateGameSession` with `andFollowing` would change in the later sessions. */
export async function previewSeriesUpdate(
  context: SignedInContext,
  id: string,
  input: UpdateGameSessionInput,
): Promise<SeriesUpdatePreview | null> {
  const { viewer } = context;
  const session = await findGameSession(context, id);
  if (!session || !can(viewer, 'edit', session)) return null;
  const series = session.seriesId ? await loadWholeSeries(context, session.seriesId) : [];
  const following = series.filter((other) => isFollowing(other, session));
  const editable = following.filter((later) => can(viewer, 'edit', later));

  const changes = validPartOf(input);
  const counts = new Map<string, number>();
  for (const later of editable) {
    const edit = editIgnoringInvalidStart(later, session, changes);
    const columns = new Set(changedColumns(later, edit));
    columns.delete('placeInSeries');
    // Always count hidden directions as changed, or an admin could test guesses at the address.
    if (edit.directions !== undefined && !can(viewer, 'seeDirections', later))
      columns.add('directions');
    for (const column of columns) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  return {
    sessionCount: editable.length,
    changes: [...counts].map(([field, sessionCount]) => ({ field, sessionCount })),
  };
}

/** Drops invalid fields, so that a half-filled form still gets a preview of its other changes. */
function validPartOf(input: UpdateGameSessionInput): Changes {
  const fields = Object.entries(input).map(
    ([name, value]: [string, unknown]) => changesSchema.safeParse({ [name]: value }).data,
  );
  return Object.assign({}, ...fields) as Changes;
}

/** Like `editOfLater`, but drops an invalid start so that the other changes are still previewed. */
function editIgnoringInvalidStart(
  later: SessionWithRoster,
  session: SessionWithRoster,
  changes: Changes,
): Edit {
  try {
    return editOfLater(later, session, editOf(session, changes));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { scheduledAt: _instant, localStart: _local, timeZone: _zone, ...others } = changes;
    return editOfLater(later, session, others);
  }
}
