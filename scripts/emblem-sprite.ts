import { icons } from '@iconify-json/game-icons';
import { EMBLEM_NAMES } from '../web/src/ui/game/emblem-names';

/** Builds one SVG with a symbol for each emblem in use, out of the thousands in the icon set. */
export function emblemSprite(): string {
  const symbols = EMBLEM_NAMES.map((name) => {
    const icon = icons.icons[name];
    if (!icon) throw new Error(`game-icons has no icon named ${name}.`);
    return `<symbol id="${name}" viewBox="0 0 512 512">${icon.body}</symbol>`;
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg">',
    '<!-- From game-icons.net, CC BY 3.0. Written by `npm run generate`. -->',
    ...symbols,
    '</svg>\n',
  ].join('\n');
}
