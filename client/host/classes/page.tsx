import type { JSX } from 'preact';

/** `path` holds what follows `host/classes/` in the address. */
export default function ClassesPage({ path }: { path: string[] }): JSX.Element {
  return <h1>{path.join('/')}</h1>;
}
