/** A quiz as a table, with Wayground's names for the columns and types that it has too. */
import Papa from 'papaparse';
import writeWorkbook from 'write-excel-file/node';
import type { Exported, Skipped } from '../../../../shared/quiz/imported.js';
import type { Question, Quiz } from '../../../../shared/quiz/schema.js';
import { writeRange } from '../ranges.js';
import { TITLE_LABEL } from './columns.js';
import { FORMULA } from './csv.js';

const MAX_CELL_CHARACTERS = 32_767;
const TYPES = {
  choice: 'Multiple Choice',
  multi: 'Checkbox',
  text: 'Fill-in-the-Blank',
  number: 'Number',
  order: 'Reorder',
};

function optionsOf(question: Question): string[] {
  if (question.kind === 'text') return question.accept;
  if (question.kind === 'number') return question.accept.map(writeRange);
  return question.kind === 'order' ? question.items : question.options.map(({ text }) => text);
}

function keyOf(question: Question): string {
  if (!('options' in question)) return '';
  return question.options.flatMap(({ correct }, index) => (correct ? [index + 1] : [])).join(',');
}

function tableOf({ title, questions }: Quiz): { rows: string[][]; skipped: Skipped[] } {
  const skipped: Skipped[] = [];
  const length = Math.max(4, ...questions.map((question) => optionsOf(question).length));
  const header = [
    ...['Question Text', 'Question Type'],
    ...Array.from({ length }, (_, index) => `Option ${index + 1}`),
    ...[
      'Correct Answer',
      'Time in seconds',
      'Image Link',
      'Answer explanation',
      'Image description',
    ],
  ];
  const rows = questions.map((question, index) => {
    const { kind, prompt, seconds = '', explanation = '', image } = question;
    const fits = !image || image.src.length <= MAX_CELL_CHARACTERS;
    if (!fits) {
      skipped.push({
        where: `question ${index + 1}`,
        reason: 'Its image is too large for a cell.',
      });
    }
    const { src = '', alt = '' } = (fits && image) || {};
    const options = optionsOf(question);
    const padded = Array.from({ length }, (_, place) => options[place] ?? '');
    return [
      prompt,
      TYPES[kind],
      ...padded,
      keyOf(question),
      String(seconds),
      src,
      explanation,
      alt,
    ];
  });
  return { rows: [[TITLE_LABEL, title], header, ...rows], skipped };
}

export function writeCsv(quiz: Quiz): Exported {
  const { rows, skipped } = tableOf(quiz);
  // Excel takes a file for UTF-8 only when it opens with a byte-order mark.
  const bytes = Buffer.from(`\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`);
  return { bytes, contentType: 'text/csv; charset=utf-8', extension: 'csv', skipped };
}

/** A workbook spells as `_x0007_` what XML cannot hold, and so must shield that spelling too. */
export function forCell(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\uFDD0-\uFDEF\uFFFD-\uFFFF]/giu,
    (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`,
  );
}

export async function writeXlsx(quiz: Quiz): Promise<Exported> {
  const { rows, skipped } = tableOf(quiz);
  // The text format keeps Excel from making a formula or a date of a cell that is edited later.
  const cells = rows.map((row, index) =>
    row.map((text) => ({
      value: forCell(text),
      type: String,
      format: '@',
      ...(index < 2 && { fontWeight: 'bold' as const }),
    })),
  );
  const columns = rows[1]?.map((_, index) => ({ width: index === 0 ? 60 : 20 }));
  const bytes = await writeWorkbook(cells, {
    sheet: 'Quiz',
    columns,
    stickyRowsCount: 2,
  }).toBuffer();
  const contentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  return { bytes, contentType, extension: 'xlsx', skipped };
}
