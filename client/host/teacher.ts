/** Who is signed in. A browser's tabs share one session, so each tells the others what it learns. */
import { signal } from '@preact/signals';
import type { Account } from '../../shared/account/views.js';
import { api, noteSignIn, standing, type Answer } from './api.js';

/** How often one teacher has taken another's place. No page may outlive that. */
export const handovers = signal(0);

let teacherId: string | null = null;

function noteTeacher(id: string): void {
  if (teacherId !== null && teacherId !== id) handovers.value++;
  teacherId = id;
}

const tabs = new BroadcastChannel(document.baseURI);
tabs.onmessage = ({ data }: MessageEvent<string | null>): void => {
  if (data === null) {
    standing.value = 'out';
  } else {
    noteTeacher(data);
    noteSignIn();
  }
};

export function noteSignOut(): void {
  standing.value = 'out';
  tabs.postMessage(null);
}

/** Resolves with whether the server said. */
export async function askWhoIsSignedIn(): Promise<boolean> {
  const account = await api<Account>('GET', 'account');
  if (!account.ok) return false;
  noteTeacher(account.value.id);
  tabs.postMessage(account.value.id);
  return true;
}

/** Sends a form to one of the routes that start a session. */
export async function signInAt(path: string, fields: object): Promise<Answer<null>> {
  const answer = await api('POST', path, fields);
  if (answer.ok) {
    // Not knowing who it is, take them for another teacher.
    if (!(await askWhoIsSignedIn())) handovers.value++;
    noteSignIn();
  }
  return answer;
}
