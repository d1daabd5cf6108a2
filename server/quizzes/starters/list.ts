import { fractions } from './fractions.js';
import { planets } from './planets.js';
import { python } from './python.js';

/** What every teacher's library holds at first. */
export const STARTERS = [fractions, planets, python];
