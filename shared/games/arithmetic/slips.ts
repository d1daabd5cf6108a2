import { OPERATORS, solve, type Sum } from './sums.js';

export type Slip = 'dropped-carry' | 'smaller-from-larger' | 'wrong-operation' | 'off-by-one';

/** Works column by column, carrying and borrowing nothing. */
function byColumns(left: number, right: number, column: (a: number, b: number) => number): number {
  if (left < 10 && right < 10) return column(left, right);
  const higher = byColumns(Math.floor(left / 10), Math.floor(right / 10), column);
  return 10 * higher + (column(left % 10, right % 10) % 10);
}

export function withoutCarrying({ left, right }: Sum): number {
  return byColumns(left, right, (a, b) => a + b);
}

export function withoutBorrowing({ left, right }: Sum): number {
  return byColumns(left, right, (a, b) => Math.abs(a - b));
}

/** The values of the carries in an addition: 10 for one into the tens, and so on. */
function carries({ left, right }: Sum): number[] {
  const found: number[] = [];
  for (let place = 10; place <= left + right; place *= 10) {
    if ((left % place) + (right % place) >= place) found.push(place);
  }
  return found;
}

function droppedCarry(sum: Sum, given: number): boolean {
  const lost = solve(sum) - given;
  const all = carries(sum);
  return (
    all.includes(lost) ||
    lost === all.reduce((total, carry) => total + carry, 0) ||
    given === withoutCarrying(sum)
  );
}

/** The likely slip behind a wrong answer, where one can be recognised. */
export function slipBehind(sum: Sum, given: number): Slip | null {
  const { left, operator, right } = sum;
  if (operator === '+' && droppedCarry(sum, given)) return 'dropped-carry';
  if (operator === '-' && given === withoutBorrowing(sum)) {
    return 'smaller-from-larger';
  }
  if (OPERATORS.some((other) => Math.abs(solve({ left, operator: other, right })) === given)) {
    return 'wrong-operation';
  }
  return Math.abs(given - solve(sum)) === 1 ? 'off-by-one' : null;
}
