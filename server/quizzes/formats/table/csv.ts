/** A table as text, with any separator. */
import Papa from 'papaparse';
import { MAX_QUESTIONS, MAX_SKIPPED } from '../../../../shared/quiz/limits.js';
import { BadFile, type Source } from '../source.js';
import type { Row } from './columns.js';
import { readKahootReport } from './kahoot-report.js';
import { SAMPLE_ROWS, type FindLayout } from './layout.js';
import { entriesOf, titleIn } from './rows.js';

/** A spreadsheet would run such a cell as a formula, so our export puts an apostrophe first. */
export const FORMULA = /^'*\s*[=+\-@]/;

const SAMPLE_CHARACTERS = 200_000;
const MAX_COLUMNS = 256;
const MAX_ROWS = MAX_QUESTIONS + MAX_SKIPPED;

/** Makes plain text of a quote that opens a cell but does not close it, lest it swallow rows. */
function mendQuotes(text: string, separator: string): string {
  const mark = separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const cell = `(?<=^|\\n|${mark}) {0,9}(?:("[^"]*(?:""[^"]*){0,9999}") {0,9}(?=${mark}|\\n|$)|("[^\\n]*?)(?=${mark}|\\n|$))`;
  return text.replace(
    new RegExp(cell, 'g'),
    (_, sound?: string, stray?: string) => sound ?? `"${stray?.replaceAll('"', '""') ?? ''}"`,
  );
}

/** The first `most` rows that hold anything. */
function rowsIn(text: string, separator: string, most: number): Row[] {
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(mendQuotes(text, separator), {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step({ data }, parser) {
      number += 1;
      const cells = data.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ number, cells });
      if (rows.length >= most) parser.abort();
    },
  });
  return rows;
}

function withoutApostrophes({ number, cells }: Row): Row {
  return {
    number,
    cells: cells.map((cell) => (FORMULA.test(cell) ? cell.replace(/^'/, '').trim() : cell)),
  };
}

/** Reads the text with the first separator under which one of `finders` sees a table. */
export function readCsv(
  text: string,
  separators: string[],
  finders: FindLayout[],
): Source | undefined {
  const start = text.slice(0, SAMPLE_CHARACTERS);
  const samples = separators
    .filter((separator) => start.includes(separator) && !/["\n\r]/.test(separator))
    .map((separator) => ({ separator, sample: rowsIn(start, separator, SAMPLE_ROWS) }));
  for (const find of finders) {
    for (const { separator, sample } of samples) {
      const layout = find(sample);
      if (!layout) continue;
      const all = rowsIn(text, separator, MAX_ROWS + 1);
      if (all.length > MAX_ROWS) {
        const message = 'The table has over 12,000 rows, and the limit is 2,000 questions.';
        throw new BadFile('too-large', message);
      }
      const played = readKahootReport([{ name: '', rows: all }]);
      if (played) return played;
      // In anybody else's file, '+' is an option in quotes.
      const rows = titleIn(all) === undefined ? all : all.map(withoutApostrophes);
      return { format: 'table', title: titleIn(rows), entries: entriesOf(rows, layout) };
    }
  }
  return undefined;
}
