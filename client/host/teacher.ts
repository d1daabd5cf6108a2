/** Who is signed in. A browser's tabs share one session, so each tells the others what it learns. */
import { signal } from '@preact/signals';
import type { Account } from '../../shared/account/views.js';
import { api, noteSignIn, type Answer } from './api.js';

/** How often one teacher has taken another's place. No page may outlive that. */
export const handovers = signal(0);

let teacherId: string | null = null;

function noteTeacher(id: string): void {
  if (teacherId !== null && teacherId !== id) handovers.value++;
  teacherId = id;
}

const tabs = new BroadcastChannel(document.baseURI);
tabs.onmessage = ({ data }: MessageEvent<string>): void => {
  noteTeacher(data);
  noteSignIn();
};

export async function askWhoIsSignedIn(): Promise<void> {
  const account = await api<Account>('GET', 'account');
  if (!account.ok) return;
  noteTeacher(account.value.id);
  tabs.postMessage(account.value.id);
}

/** Sends a form to one of the routes that start a session. */
export async function signInAt(path: string, fields: object): Promise<Answer<null>> {
  const answer = await api('POST', path, fields);
  if (answer.ok) {
    await askWhoIsSignedIn();
    noteSignIn();
  }
  return answer;
}
