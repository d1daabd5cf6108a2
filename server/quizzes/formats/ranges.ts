/** The accepted numbers of a question, as files write them. */
import { readNumber } from '../../../shared/typed-number.js';
import { BadQuestion, quote } from './source.js';

interface Range {
  min: number;
  max: number;
}

const LONGEST_NUMBER = 100;
const PLAIN = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;

export function numberIn(written: string): number {
  const text = written.trim();
  if (text.length <= LONGEST_NUMBER) {
    const value = PLAIN.test(text) ? Number(text) : readNumber(text);
    if (typeof value === 'number') return value;
    if (value === 'ambiguous') {
      throw new BadQuestion(`The comma in ${quote(text)} could mark decimals or thousands.`);
    }
  }
  throw new BadQuestion(`${quote(text)} is not a number.`);
}

/** Rounds away the error of binary arithmetic, by which 3.142 − 0.001 would shut out 3.141. */
export function around(value: number, tolerance: number): Range {
  const margin = Math.abs(tolerance);
  if (margin === 0) return { min: value, max: value };
  const places = 14 - Math.floor(Math.log10(Math.max(Math.abs(value), margin)));
  const round = (end: number): number =>
    places < 0 || places > 100 ? end : Number(end.toFixed(places)) + 0;
  return { min: round(value - margin), max: round(value + margin) };
}

/** `5`, `5:0.1` or `1..5`. */
export function readRange(text: string): Range {
  const dots = text.indexOf('..');
  if (dots !== -1) {
    return { min: numberIn(text.slice(0, dots)), max: numberIn(text.slice(dots + 2)) };
  }
  const mark = text.search(/[:±]/);
  if (mark === -1) return around(numberIn(text), 0);
  return around(numberIn(text.slice(0, mark)), numberIn(text.slice(mark + 1).trim() || '0'));
}

export function writeRange({ min, max }: Range): string {
  return min === max ? String(min) : `${min}..${max}`;
}
