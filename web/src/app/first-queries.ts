import type { DocumentNode } from 'graphql';
import { PolledTableDocument } from '../features/play/table.generated';
import { ViewerDocument } from '../lib/viewer/viewer.generated';
import { DashboardDocument } from './first-queries.generated';
import type { FirstRequest } from './first-request';

export const FIRST_QUERIES: Record<'Viewer' | FirstRequest['operationName'], DocumentNode> = {
  Viewer: ViewerDocument,
  Dashboard: DashboardDocument,
  PolledTable: PolledTableDocument,
};
