import type { JSX } from 'preact';

/** `path` holds what follows `host/reports/` in the address. */
export default function ReportsPage({ path }: { path: string[] }): JSX.Element {
  return <h1>{path.join('/')}</h1>;
}
