/** Tables in the sheets of an .xlsx workbook. */
import readWorkbook, { type Sheet as Stored } from 'read-excel-file/universal';
import { BadFile, badEntry, quote, type Entry, type Source } from '../source.js';
import type { Row, Sheet } from './columns.js';
import { readKahootReport } from './kahoot-report.js';
import { layoutByName, layoutByPlace, layoutOfQuestions, type Layout } from './layout.js';
import { entriesOf, titleIn } from './rows.js';
import { asShown, readyWorkbook } from './workbook.js';

interface Table extends Sheet {
  layout: Layout | undefined;
}

function textOf(cell: unknown): string {
  if (typeof cell === 'string') return cell.replace(/\r\n?/g, '\n');
  if (typeof cell === 'number') return asShown(cell);
  if (typeof cell === 'boolean') return cell ? 'True' : 'False';
  if (!(cell instanceof Date) || Number.isNaN(cell.getTime())) return '';
  // A time of day is stored as a time on the last days of 1899.
  return cell
    .toISOString()
    .replace(/^1899.{7}|T00:00:00.000Z|(:00)?\.\d+Z$/g, '')
    .replace('T', ' ');
}

function rowsOf({ data }: Stored): Row[] {
  return data.flatMap((values, index) => {
    if (values.every((value) => value === null)) return [];
    const dates = values.flatMap((value, column) => (value instanceof Date ? [column] : []));
    return [{ number: index + 1, cells: values.map(textOf), dates }];
  });
}

async function sheetsIn(bytes: Uint8Array): Promise<Stored[]> {
  try {
    return await readWorkbook(new Blob([readyWorkbook(bytes) as Uint8Array<ArrayBuffer>]));
  } catch (error) {
    if (error instanceof BadFile) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new BadFile('unreadable', `The spreadsheet is damaged (${cause}). Save it again.`);
  }
}

function* entriesIn(tables: Table[]): Generator<Entry> {
  const several = tables.filter(({ layout }) => layout).length > 1;
  for (const { name, rows, layout } of tables) {
    const sheet = `sheet ${quote(name)}`;
    if (layout) yield* entriesOf(rows, layout, several ? `${sheet}, ` : '');
    else if (rows.some(({ cells }) => cells.filter(Boolean).length > 1)) {
      yield badEntry(sheet, 'The sheet has no header row, such as Question and Answer.');
    }
  }
}

export async function readXlsx(bytes: Uint8Array): Promise<Source> {
  const sheets = (await sheetsIn(bytes)).map((sheet) => ({
    name: sheet.sheet,
    rows: rowsOf(sheet),
  }));
  const played = readKahootReport(sheets);
  if (played) return played;
  const tables = sheets.map(({ name, rows }) => {
    const layout = layoutByName(rows) ?? layoutByPlace(rows) ?? layoutOfQuestions(rows);
    return { name, rows, layout };
  });
  return { format: 'table', title: titleIn(tables[0]?.rows ?? []), entries: entriesIn(tables) };
}
