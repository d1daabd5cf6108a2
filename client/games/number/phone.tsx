import type { GamePhone } from '../game.js';

export default { Controls: () => null, Review: () => null } satisfies GamePhone;
