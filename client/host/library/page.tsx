import type { JSX } from 'preact';

/** `path` holds what follows `host/library/` in the address. */
export default function LibraryPage({ path }: { path: string[] }): JSX.Element {
  return <h1>{path.join('/')}</h1>;
}
