/** Reads numbers as people type them, on any keyboard. */

const DIGIT = /\p{Nd}/u;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const FRACTION = /^([+-]?)(?:(\d+) +)?(\d+) *\/ *(\d+)$/;
const SPACED_THOUSANDS = /^[+-]?\d{1,3}( \d{3})+([.,]\d+)?$/;
const COMMA_THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const GROUPED_WHOLE = /^[+-]?[1-9]\d{0,2}([.,'])\d{3}(\1\d{3})*$/;
const EITHER_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** "ambiguous" is a comma that could as well separate thousands, as in 1,500. */
export type TypedNumber = number | 'ambiguous' | 'unreadable';

/** Unicode keeps each script's digits in a run from zero to nine. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

function toAscii(typed: string): string {
  if (DECIMAL.test(typed)) return typed;
  return typed
    .replace(/[^\P{Nd}0-9]/gu, asciiDigit)
    .replace(/[−‐-–﹣－]/g, '-')
    .replace(/＋/g, '+')
    .replace(/[．٫]/g, '.')
    .replace(/[⁄／]/g, '/')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^([+-]) /, '$1');
}

// Adding zero turns -0 into 0.
const finite = (value: number): TypedNumber => (Number.isFinite(value) ? value + 0 : 'unreadable');

export function readDecimal(typed: string): TypedNumber {
  let text = toAscii(typed);
  if (EITHER_COMMA.test(text)) return 'ambiguous';
  if (SPACED_THOUSANDS.test(text)) text = text.replace(/ /g, '');
  text = COMMA_THOUSANDS.test(text) ? text.replace(/,/g, '') : text.replace(',', '.');
  return DECIMAL.test(text) ? finite(Number(text)) : 'unreadable';
}

/** A decimal, a fraction such as 3/4, or a mixed number such as 1 1/2. */
export function readNumber(typed: string): TypedNumber {
  const fraction = FRACTION.exec(toAscii(typed));
  if (!fraction) return readDecimal(typed);
  const [, sign, whole = 0, above, below] = fraction;
  const size = (Number(whole) * Number(below) + Number(above)) / Number(below);
  return finite(sign === '-' ? -size : size);
}

/** Where only a whole number will do, 1,500 and 1.500 can mean just one thing. */
export function readWhole(typed: string): number | null {
  const text = toAscii(typed);
  const value = readDecimal(GROUPED_WHOLE.test(text) ? text.replace(/[.,']/g, '') : text);
  return typeof value === 'number' && Number.isSafeInteger(value) ? value : null;
}
