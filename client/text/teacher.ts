import english from './en/teacher.js';
import type { Catalogue } from './index.js';

export type TeacherLines = Record<keyof typeof english, string>;

export const teacherText: Catalogue = {
  english,
  translations: {
    es: () => import('./es/teacher.js'),
    fr: () => import('./fr/teacher.js'),
    de: () => import('./de/teacher.js'),
  },
};
