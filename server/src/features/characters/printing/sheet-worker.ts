import { WorkerPool } from '../../../platform/worker-pool';
import type { SheetRequest } from './draw-sheet';

/** Drawing a PDF is slow, so it runs on a worker thread. */
export const sheetWorker = new WorkerPool<SheetRequest, Uint8Array>(
  require.resolve('./draw-sheet'),
  'drawSheet',
);
