import type { EntityManager } from 'typeorm';
import type { Exporter, PersonalData } from '../../platform/personal-data/personal-data';
import { streamJson } from './json-stream';

const HEADER: Record<string, Exporter> = {
  format: () => Promise.resolve('cotton-tree-personal-data'),
  version: () => Promise.resolve(1),
  exportedAt: () => Promise.resolve(new Date()),
};

/**
 * Streams everything stored about one user as JSON, without secrets or other people's details. It
 * holds no transaction, because a slow download would block the database. A row that changes during
 * the export appears once, with either its old or its new values.
 */
export function exportPersonalData(
  tables: PersonalData[],
  manager: EntityManager,
  userId: string,
): AsyncIterable<string> {
  const exported = [HEADER, ...tables.map((table) => table.export)];
  const exporters = exported.flatMap((properties) =>
    'exempt' in properties ? [] : Object.entries(properties),
  );
  return streamJson(exporters.map(([name, read]) => [name, () => read(manager, userId)]));
}
