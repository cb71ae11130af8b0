import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COUNT_UP_TO } from '../../lib/counts';

interface MatchCountProps {
  /** The server stops counting this at `COUNT_UP_TO`. */
  total: number | undefined;
  describe: (count: number) => string;
}

/** Shows a count such as "12 games" or "More than 100 games". */
export function MatchCount({ total = 0, describe }: MatchCountProps): ReactNode {
  const { t } = useTranslation('common');
  if (total < COUNT_UP_TO) return describe(total);
  return t('moreThan', { things: describe(COUNT_UP_TO - 1) });
}
