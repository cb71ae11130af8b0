import { preloadable } from '../../../lib/preloadable';

/** The table is drawn without this form's code, which is fetched straight afterwards. */
export const DiceDialog = preloadable(() => import('./dice-dialog'));
