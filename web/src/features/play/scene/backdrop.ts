import type { CSSProperties } from 'react';
import night from '../../../ui/game/night-scene.svg';
import type { TableViewFragment } from '../table.generated';
import market from './market.svg';

const BACKDROP_URLS = { NIGHT: night, MARKET: market };

export function backdropStyleOf({
  backdrop,
  pictureUrl,
}: TableViewFragment['scene']): CSSProperties {
  return {
    backgroundImage: `url("${pictureUrl ?? BACKDROP_URLS[backdrop]}")`,
    backgroundSize: 'cover',
    backgroundPosition: 'center',
  };
}
