import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { byName } from '../../../../../rules/sheet/names';
import type { SignedInContext } from '../../../platform/context';
import { violates } from '../../../platform/database/constraints';
import { isUuid } from '../../../platform/ids';
import { invalid, Refusal } from '../../../platform/refusal';
import { line, notBlank, overlay, parseInput } from '../../../platform/validation';
import { writeAuditLog } from '../../audit/audit-log';
import type { RecordChange } from '../../audit/record-change';
import { parseQueryParameters } from '../queries/query-parameters';
import { SavedQueryEntity, UNIQUE_QUERY_NAME } from './saved-query.entity';

const MAX_SAVED_QUERIES = 200;
/** This is well below the longest URL that servers and proxies accept. */
const MAX_PARAMETERS_LENGTH = 7000;

const savedQuerySchema = z.object({
  name: notBlank(line(MAX_LENGTH.savedQueryName)),
  parameters: line(MAX_PARAMETERS_LENGTH),
});

export async function readSavedQueries(manager: EntityManager): Promise<SavedQueryEntity[]> {
  return (await manager.find(SavedQueryEntity)).sort(byName);
}

function changeOf({ id, ...query }: SavedQueryEntity, side: 'before' | 'after'): RecordChange {
  return {
    kind: 'SAVED_QUERY',
    recordId: id,
    recordName: query.name,
    before: null,
    after: null,
    [side]: query,
  };
}

export async function saveQuery(
  context: SignedInContext,
  input: object,
): Promise<SavedQueryEntity> {
  const columns = parseInput(savedQuerySchema, input);
  parseQueryParameters(columns.parameters);

  return context.db.transaction(async (transaction) => {
    if ((await transaction.count(SavedQueryEntity)) >= MAX_SAVED_QUERIES) {
      throw new Refusal({
        code: 'INVALID',
        messageKey: 'tooMany',
        params: { max: MAX_SAVED_QUERIES },
      });
    }
    const saved = await transaction.save(SavedQueryEntity, columns).catch(refuseTakenName);
    await writeAuditLog(context, transaction, [changeOf(saved, 'after')]);
    return saved;
  });
}

function refuseTakenName(error: unknown): never {
  throw violates(error, UNIQUE_QUERY_NAME) ? invalid('name', 'nameTaken') : error;
}

async function lockSavedQuery(transaction: EntityManager, id: string): Promise<SavedQueryEntity> {
  const saved =
    isUuid(id) &&
    (await transaction.findOne(SavedQueryEntity, {
      where: { id },
      lock: { mode: 'pessimistic_write' },
    }));
  if (!saved) throw new Refusal({ code: 'NOT_FOUND', field: 'id', messageKey: 'recordNotFound' });
  return saved;
}

/** Renames a saved query, replaces what it asks, or both. */
export function updateSavedQuery(
  context: SignedInContext,
  id: string,
  input: object,
): Promise<SavedQueryEntity> {
  return context.db.transaction(async (transaction) => {
    const before = await lockSavedQuery(transaction, id);
    const { name, parameters } = overlay(before, input);
    const columns = parseInput(savedQuerySchema, { name, parameters });
    if (columns.parameters !== before.parameters) parseQueryParameters(columns.parameters);
    else if (columns.name === before.name) return before;

    await transaction.update(SavedQueryEntity, id, columns).catch(refuseTakenName);
    const after = { id: before.id, ...columns };
    const change = { ...changeOf(after, 'after'), before: changeOf(before, 'before').before };
    await writeAuditLog(context, transaction, [change]);
    return after;
  });
}

export function deleteSavedQuery(context: SignedInContext, id: string): Promise<string> {
  return context.db.transaction(async (transaction) => {
    const saved = await lockSavedQuery(transaction, id);
    await transaction.delete(SavedQueryEntity, id);
    await writeAuditLog(context, transaction, [changeOf(saved, 'before')]);
    return id;
  });
}
