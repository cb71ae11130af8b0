import { preloadable } from '../../../lib/preloadable';

/** The table is drawn without the host's code, which is fetched straight afterwards. */
export const HostDrawer = preloadable(() => import('./drawer'));
