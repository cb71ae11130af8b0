import type { EntityManager } from 'typeorm';
import type { OutcomeContent } from '../entries/entry-content';
import { TableEntryEntity } from '../entries/table-entry.entity';
import { isWaiting } from './apply-changes';

const MAX_READ = 100;

/** A miss stays open too, and has nothing to apply, so the outcomes have to be read. */
export async function countWaiting(manager: EntityManager, gameSessionId: string): Promise<number> {
  const open = await manager
    .createQueryBuilder(TableEntryEntity<OutcomeContent>, 'entry')
    .where({ gameSessionId })
    .andWhere(`content @> '{"kind": "OUTCOME", "status": "OPEN"}'`)
    .orderBy('entry.createdAt', 'DESC')
    .limit(MAX_READ)
    .getMany();
  return open.filter(({ content }) => isWaiting(content)).length;
}
