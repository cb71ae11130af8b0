import api from '../../../../docs/api.md?raw';
import bots from '../../../../docs/bots.md?raw';
import limits from '../../../../docs/limits.md?raw';
import { urls } from '../../lib/navigation/urls';

/** The guide is the project's own docs, so that the two cannot differ. */
export const GUIDE_PAGES = [
  { name: 'api', file: 'api.md', path: urls.apiGuide, text: api },
  { name: 'bots', file: 'bots.md', path: `${urls.apiGuide}/bots`, text: bots },
  { name: 'limits', file: 'limits.md', path: `${urls.apiGuide}/limits`, text: limits },
] as const;
