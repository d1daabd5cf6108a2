import Papa from 'papaparse';
import writeWorkbook from 'write-excel-file/node';
import { FORMULA } from '../quizzes/formats/table/csv.js';
import { forCell } from '../quizzes/formats/table/write.js';
import type { Cell, Sheet } from './sheets.js';

const COLUMN_WIDTH = { least: 8, most: 50 };

export function csvOf({ rows }: Sheet): Buffer {
  // Excel takes a file for UTF-8 only when it opens with a byte-order mark.
  return Buffer.from(`\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`);
}

function widthOf(rows: Cell[][], column: number): number {
  const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 0);
  return Math.min(Math.max(longest + 2, COLUMN_WIDTH.least), COLUMN_WIDTH.most);
}

export function xlsxOf(sheets: Sheet[]): Promise<Buffer> {
  const written = sheets.map(({ name, rows }) => ({
    sheet: name,
    // The text format keeps Excel from making a formula or a date of a cell that is edited later.
    data: rows.map((row, index) =>
      row.map((cell) =>
        typeof cell === 'string'
          ? {
              value: forCell(cell),
              type: String,
              format: '@',
              ...(index === 0 && { fontWeight: 'bold' as const }),
            }
          : cell,
      ),
    ),
    columns: rows[0]?.map((_, column) => ({ width: widthOf(rows, column) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }));
  return writeWorkbook(written).toBuffer();
}
