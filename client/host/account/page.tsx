import type { JSX } from 'preact';

/** `path` holds what follows `host/account/` in the address. */
export default function AccountPage({ path }: { path: string[] }): JSX.Element {
  return <h1>{path.join('/')}</h1>;
}
