import type { GameSetup } from '../game.js';

export default {
  about: () => '',
  defaults: {},
  suits: { pace: false, puzzles: false, reveal: false },
  complete: () => true,
  Form: () => null,
} satisfies GameSetup;
