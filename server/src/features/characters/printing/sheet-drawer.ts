import { WorkerPool } from '../../../platform/worker-pool';
import type { SheetRequest } from './draw-sheet';

/** Setting type is slow, so sheets are drawn on a thread of their own. */
export const sheetDrawer = new WorkerPool<SheetRequest, Uint8Array>(
  require.resolve('./draw-sheet'),
  'drawSheet',
);
