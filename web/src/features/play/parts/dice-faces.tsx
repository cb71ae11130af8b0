import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { D6_SUCCESS_FACE } from '../../../../../rules/play';

const LOOKS = {
  own: { color: 'primary.contrastText', bgcolor: 'primary.main' },
  opposing: { color: 'background.default', bgcolor: 'text.secondary' },
  failed: { color: 'text.primary', bgcolor: 'divider' },
  dropped: { color: 'text.secondary', bgcolor: 'divider', textDecoration: 'line-through' },
};

const DIE = {
  display: 'inline-grid',
  placeItems: 'center',
  minWidth: 30,
  height: 33,
  px: 0.5,
  fontWeight: 700,
  clipPath: 'polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%)',
  '@media (prefers-reduced-motion: no-preference)': { animation: 'tumble 350ms ease-out' },
  '@keyframes tumble': { from: { rotate: '-180deg', scale: '0.4' } },
};

export function DiceFaces({
  faces,
  look = 'own',
  isPool = false,
}: {
  faces: number[];
  look?: keyof typeof LOOKS;
  /** In a pool, a die that is no success is shown faintly. */
  isPool?: boolean;
}): ReactNode {
  return faces.map((face, index) => (
    <Box
      key={index}
      component={look === 'dropped' ? 'del' : 'span'}
      sx={{ ...DIE, ...LOOKS[isPool && face < D6_SUCCESS_FACE ? 'failed' : look] }}
    >
      {face}
    </Box>
  ));
}
