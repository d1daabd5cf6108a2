import { IMAGE_HEAD, type Question } from '../../../shared/quiz/schema.js';
import { quote, type Report } from './source.js';

export type Image = NonNullable<Question['image']>;

/** Keeps an image that the file itself holds. Nothing is ever fetched. */
export function embedded({ src, alt }: Image, report: Report): Image | undefined {
  if (IMAGE_HEAD.test(src)) return { src: src.replace(/\s+/g, ''), alt };
  if (src.startsWith('data:')) {
    report('An image that is no PNG, JPEG, GIF, WebP, AVIF or SVG was left out.');
  } else if (src !== '') {
    report(`The linked image ${quote(src)} was left out.`);
  }
  return undefined;
}
