import Box, { type BoxProps } from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import type { ComponentType } from 'react';
import scene from './night-scene.svg';

/**
 * Draws the cotton tree at night. It is dark in both themes, so give its content
 * `data-theme="dark"`.
 */
export const NightScene: ComponentType<BoxProps> = styled(Box)({
  background: `#0C1715 url(${scene}) right bottom / cover no-repeat`,
});
