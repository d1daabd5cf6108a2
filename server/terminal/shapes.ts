import { colourOf, PICTURE_SIDE, randomShapes } from '../../shared/games/shapes/picture.js';
import type { Shape } from '../../shared/games/shapes/picture.js';
import { DEFAULT_SHAPES } from '../../shared/games/shapes/rules.js';
import type { TerminalGame } from './terminal.js';

function element(shape: Shape): string {
  const { kind, x, y, size, opacity } = shape;
  const paint = `fill="${colourOf(shape)}" fill-opacity="${opacity}"`;
  return kind === 'circle'
    ? `<circle cx="${x}" cy="${y}" r="${size / 2}" ${paint}/>`
    : `<rect x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}" ${paint}/>`;
}

export const playShapes: TerminalGame = ({ say }, random) => {
  say(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}">`);
  for (const shape of randomShapes(DEFAULT_SHAPES, random)) say(`  ${element(shape)}`);
  say('</svg>');
};
