import { language } from '../text/index.js';

export function formatMoment(date: string | number): string {
  // A browser set to British English should not be given American dates.
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value));
  return new Date(date).toLocaleString(locale ?? language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
