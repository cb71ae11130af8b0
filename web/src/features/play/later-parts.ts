// The table is drawn without these parts' code, which is fetched straight afterwards.
import { preloadable } from '../../lib/preloadable';

export const DiceDialog = preloadable(() => import('./rolls/dice-dialog'));
export const HostDrawer = preloadable(() => import('./host/drawer'));
