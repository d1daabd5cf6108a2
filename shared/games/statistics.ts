/** Each value with how often it comes, lowest value first. */
export function countsOf(values: number[]): [value: number, count: number][] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b);
}

/** To one decimal place. Null when there are no values. */
export function meanOf(values: number[]): number | null {
  if (values.length === 0) return null;
  return Math.round((10 * values.reduce((sum, value) => sum + value)) / values.length) / 10;
}
