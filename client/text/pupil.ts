import english from './en/pupil.js';
import type { Catalogue } from './index.js';

export const pupilText: Catalogue = { english, translations: {} };
