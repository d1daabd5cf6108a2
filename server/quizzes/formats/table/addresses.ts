/** A sheet may leave out the address of a row or a cell, which then follows the one before it. */
import { MAX_SHEET_CELLS } from '../../../../shared/quiz/limits.js';
import { BadFile } from '../source.js';

const TAG = /<((?:\w+:)?(row|c))(?=[\s/>])([^<>]*)>/g;
const UNADDRESSED = /<(?:\w+:)?(?:row|c)(?=[\s/>])(?![^<>]*\sr\s*=)/;
const ADDRESS = /\sr\s*=\s*["']([A-Z]{0,3})(\d*)/;

export function tooManyCells(): BadFile {
  const message =
    'The sheets span more than the limit of 2,000,000 cells. Delete stray cells far below or to the right.';
  return new BadFile('too-large', message);
}

/** A is 1, and AA is 27. */
export function columnOf(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

function lettersOf(column: number): string {
  if (column === 0) return '';
  return lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

export function withAddresses(sheet: string): string {
  if (!UNADDRESSED.test(sheet)) return sheet;
  let [row, column, tags] = [0, 0, 0];
  let [addressed, copied] = ['', 0];
  for (const { 1: tag = '', 2: name, 3: attributes = '', index } of sheet.matchAll(TAG)) {
    if (++tags > MAX_SHEET_CELLS) throw tooManyCells();
    const [given, letters = '', digits] = ADDRESS.exec(attributes) ?? [];
    if (name === 'row') [row, column] = [given ? Number(digits) : row + 1, 0];
    else column = given ? columnOf(letters) : column + 1;
    if (given) continue;
    const end = index + 1 + tag.length;
    addressed += `${sheet.slice(copied, end)} r="${lettersOf(column)}${row}"`;
    copied = end;
  }
  return addressed + sheet.slice(copied);
}
