import english from './en/teacher.js';
import type { Catalogue } from './index.js';

export const teacherText: Catalogue = { english, translations: {} };
