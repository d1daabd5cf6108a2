/** Readies a workbook for read-excel-file, which fills in every gap and ignores number formats. */
import { zipSync } from 'fflate';
import { MAX_SHEET_CELLS } from '../../../../shared/quiz/limits.js';
import { BadFile, quote } from '../source.js';
import { childOf, childrenOf, elementsIn } from '../xml.js';
import { columnOf, tooManyCells, withAddresses } from './addresses.js';
import { unpack } from './unpack.js';

const EMPTY_CELL = /<c [^<>]*\/>/g;
const EMPTY_ROW = /<row [^<>]*(?:\/>|><\/row>)/g;
const ADDRESS = /<(?:\w+:)?(?:row|c)(?=\s)[^<]*?\sr\s*=\s*["']([^"']*)/g;
const NUMBER_CELL = /<c r="(\w+)" s="(\d+)"(?: t="n")?><v>([^<]+)<\/v>/g;
const BUILT_IN_PERCENT = ['9', '10'];

/** A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3. */
export const asShown = (value: number): string => String(Number(value.toPrecision(15)));

/** For each cell style, whether it shows a percentage. */
function percentStyles(xml: string): boolean[] {
  const [styles] = elementsIn(xml, 'styleSheet');
  const custom = childrenOf(childOf(styles, 'numFmts'), 'numFmt')
    .filter(({ attributes }) => /[0#] ?%/.test(attributes.formatCode ?? ''))
    .map(({ attributes }) => attributes.numFmtId);
  const percent = new Set([...BUILT_IN_PERCENT, ...custom]);
  const all = childrenOf(childOf(styles, 'cellXfs'), 'xf');
  return all.map(({ attributes }) => percent.has(attributes.numFmtId));
}

/** The cells from A1 to the last row and the last column that are in use. */
function extentOf(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, address = ''] of sheet.matchAll(ADDRESS)) {
    const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (!digits) throw new Error(`${quote(address)} is no address of a cell`);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnOf(letters));
    if (rows * columns > MAX_SHEET_CELLS) break;
  }
  return rows * columns;
}

export function readyWorkbook(zip: Uint8Array): Uint8Array {
  const parts = unpack(zip);
  if (!parts.has('xl/workbook.xml')) {
    const message =
      'The file is not a whole .xlsx spreadsheet. Save it as .xlsx, CSV or plain text.';
    throw new BadFile('unreadable', message);
  }
  const isPercent = percentStyles(parts.get('xl/styles.xml')?.toString() ?? '');
  let cells = 0;
  for (const [name, bytes] of parts) {
    if (!bytes.includes('sheetData')) continue;
    const sheet = withAddresses(bytes.toString()).replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
    cells += extentOf(sheet);
    if (cells > MAX_SHEET_CELLS) throw tooManyCells();
    // An option typed as 50% is stored as 0.5.
    const shown = sheet.replace(
      NUMBER_CELL,
      (cell, address: string, style: string, value: string) =>
        isPercent[Number(style)]
          ? `<c r="${address}" t="str"><v>${asShown(Number(value) * 100)}%</v>`
          : cell,
    );
    parts.set(name, Buffer.from(shown));
  }
  return zipSync(Object.fromEntries(parts), { level: 0 });
}
