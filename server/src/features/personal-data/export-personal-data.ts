import type { EntityManager } from 'typeorm';
import type { Exporter, PersonalData } from '../../platform/personal-data/personal-data';
import { streamJson } from './json-stream';

const HEADER: Record<string, Exporter> = {
  format: () => Promise.resolve('cotton-tree-personal-data'),
  version: () => Promise.resolve(1),
  exportedAt: () => Promise.resolve(new Date()),
};

/**
 * Everything stored about one user, with no secrets and nobody else's details, as the pieces of a
 * JSON file. No transaction is held, because a slow reader would hold the database with it. So a
 * row that changes meanwhile is given once, as it was before or after.
 */
export function exportPersonalData(
  tables: PersonalData[],
  manager: EntityManager,
  userId: string,
): AsyncIterable<string> {
  const exporters = [HEADER, ...tables.map((table) => table.export)].flatMap((properties) =>
    'exempt' in properties ? [] : Object.entries(properties),
  );
  return streamJson(exporters.map(([name, read]) => [name, () => read(manager, userId)]));
}
