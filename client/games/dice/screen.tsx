import type { GameScreen } from '../game.js';

export default { Picture: () => null, slides: () => [], Review: () => null } satisfies GameScreen;
