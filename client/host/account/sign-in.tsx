import type { JSX } from 'preact';

/** Shown in place of any teacher's page while the server answers 401. */
export default function SignIn({ onSignedIn }: { onSignedIn: () => void }): JSX.Element {
  return <button onClick={onSignedIn}>Sign in</button>;
}
