/** Reads names as teachers paste them: from a spreadsheet, a register, a document or an email. */
import Papa from 'papaparse';
import { nameKey, readName } from '../room/names.js';
import { isHeader, isName, nameColumns } from './columns.js';

export interface Pasted {
  names: string[];
  /** All that was changed or left out, so that nothing goes missing unseen. */
  notes: { kind: 'heading' | 'twice' | 'shortened' | 'unusable'; text: string }[];
}

const HEADER_WITHIN_ROWS = 6;
const NUMBERING = /^(?:[#(]?\d+\s*[.):–-]*\s+|\d+[.)]|[-–*•·◦▪]\s+|•)(?=.*\p{L})/u;
const TITLE = /:$|^(class|year|grade|period|group|form|klasse|classe|clase|curso|grupo)\b.*\d/i;
const EMAIL = /<[^<>\s@]+@[^<>\s]+>/g;

/** A sign on most lines comes before one that has strayed into a single name. */
function delimiterOf(text: string): string {
  const lines = text.split('\n').filter(Boolean);
  const used = ['\t', ';', ','].filter((sign) => text.includes(sign));
  const isUsual = (sign: string): boolean =>
    2 * lines.filter((line) => line.includes(sign)).length >= lines.length;
  return used.find(isUsual) ?? used[0] ?? ',';
}

function cellsOf(text: string, delimiter: string): string[][] {
  const quoted = Papa.parse<string[]>(text, { delimiter });
  // A quotation mark that opens no cell, as in "Bobby" Lee, belongs to the name.
  const rows =
    quoted.errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : quoted.data;
  return rows
    .map((row) => row.map((cell) => cell.trim().replace(NUMBERING, '')))
    .filter((row) => row.some(Boolean));
}

function headingRows(rows: string[][]): number {
  const header = rows.slice(0, HEADER_WITHIN_ROWS).findIndex(isHeader);
  if (header >= 0) return header + 1;
  return TITLE.test(rows[0]?.join(' ').trim() ?? '') ? 1 : 0;
}

/** A register's "Lee, Ann" is Ann Lee. */
const givenFirst = (name: string): string => name.replace(/^([^,]+),\s*([^,]+)$/, '$2 $1');

function joined([given = '', family = '']: string[]): string {
  const isWhole = family.split(/[\s,]+/).includes(given) && family !== given;
  return isWhole ? family : `${given} ${family}`.trim();
}

function entriesOf(text: string): { headings: string[][]; entries: string[] } {
  const delimiter = delimiterOf(text);
  const all = cellsOf(text, delimiter);
  const headings = all.slice(0, headingRows(all));
  const rows = all.slice(headings.length);
  const header = headings.at(-1) ?? [];
  const hasColumns = header.filter(Boolean).length > 1;
  const isProse = !hasColumns && delimiter !== '\t' && text.includes(`${delimiter} `);
  const widest = rows.reduce((most, row) => Math.max(most, row.filter(Boolean).length), 0);

  // Names in a run, as in "Ann, Bo, Cy", rather than a table with one pupil in each row.
  const cells = rows.flat().filter(Boolean);
  const isRun = rows.length === 1 || (isProse && (widest > 2 || delimiter === ';'));
  const isRecord = cells.some(isName) && !cells.every(isName);
  if (isRun && !hasColumns && !isRecord) return { headings, entries: cells };

  const columns = nameColumns(rows, hasColumns ? header : []);
  if (isProse && widest === 2) columns.reverse();
  const entries = rows.map(
    (row) => joined(columns.map((column) => row[column] ?? '')) || row.filter(Boolean).join(' '),
  );
  return { headings, entries };
}

/** The name itself or, where that is too long, with its last words as initials. */
function fitted(name: string): string | undefined {
  const words = name.split(/\s+/);
  for (let whole = words.length; whole > 0; whole--) {
    const initials = words.slice(whole).map((word) => word.replace(/^(.).+/u, '$1.'));
    const read = readName([...words.slice(0, whole), ...initials].join(' '));
    if (read.ok) return read.value;
  }
  return undefined;
}

function tidied(pasted: string): string {
  const lines = pasted.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  return lines
    .filter((line) => !/^sep=.$/.test(line))
    .map((line) => line.replace(EMAIL, '').trimEnd())
    .join('\n')
    .replace(/, (Jr|Sr|II|III)\b/g, ' $1')
    .replace(/" +([;,])/g, '"$1')
    .replace(/([;,]) +"/g, '$1"');
}

export function readPasted(pasted: string): Pasted {
  const { headings, entries } = entriesOf(tidied(pasted));
  const notes: Pasted['notes'] = headings.map((row) => ({
    kind: 'heading',
    text: row.filter(Boolean).join(', '),
  }));
  const names = new Map<string, string>();
  for (const entry of entries.map(givenFirst)) {
    const name = /[\p{L}\p{N}\p{So}]/u.test(entry) ? fitted(entry.slice(0, 200)) : undefined;
    if (name === undefined) notes.push({ kind: 'unusable', text: entry });
    else if (names.has(nameKey(name))) notes.push({ kind: 'twice', text: entry });
    else {
      if (!readName(entry).ok) notes.push({ kind: 'shortened', text: entry });
      names.set(nameKey(name), name);
    }
  }
  return { names: [...names.values()], notes };
}
