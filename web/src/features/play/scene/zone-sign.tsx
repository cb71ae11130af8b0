import type { ReactNode } from 'react';
import { Sign } from '../parts/sign';

/** A phone has three signs side by side, so their letters are smaller there. */
const FONT_SIZE = { xs: '0.8rem', sm: '0.95rem' };

export function ZoneSign({ name, isLit }: { name: string; isLit: boolean }): ReactNode {
  return (
    <Sign color={isLit ? '#F2B134' : undefined} variant="h2" fontSize={FONT_SIZE}>
      {name}
    </Sign>
  );
}
