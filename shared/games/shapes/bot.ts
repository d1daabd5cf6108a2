import { error } from '../bot.js';
import { stepsBot } from '../steps/bot.js';
import type { AskedPicture } from './game.js';
import { circlesAmong, unpackPicture } from './picture.js';
import { MAX_SHAPES, SHOWN_MS } from './rules.js';

/** A bot could count exactly, so it blurs the count as a glance would. */
export const shapesBot = stepsBot<AskedPicture>(SHOWN_MS + 2000, ({ picture }, skill, random) => {
  const estimate = circlesAmong(unpackPicture(picture)) * (1 + (0.7 - skill / 2) * error(random));
  return String(Math.min(MAX_SHAPES, Math.round(estimate)));
});
