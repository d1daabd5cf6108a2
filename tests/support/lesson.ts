import type { TestRoom } from './site.js';

const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

export const CAPITALS = {
  format: 1,
  title: 'Capitals',
  questions: [
    { kind: 'text', prompt: 'Capital of France?', accept: ['Paris'] },
    {
      kind: 'text',
      prompt: 'Capital of <i>China</i>, "today"?',
      accept: ['Beijing'],
      image: { src: PIXEL, alt: 'A map' },
    },
    { kind: 'number', prompt: '=2+2', accept: [{ min: 4, max: 4 }] },
  ],
};

/** Each pupil's tries at each question of `CAPITALS`, best pupil first. The last never answers. */
export const TRIES: Record<string, string[][]> = {
  'Zoë "Z", Jr': [['Paris'], ['Beijing'], ['4']],
  '=1+1': [['Paris'], ['Peking', 'Beijing'], ['5', '4']],
  '<b>Bo</b>': [['Paris'], ['PEKING', '=cmd()'], ['5', '3']],
  Di: [],
};

/** Plays `TRIES` in a room of a real server, and ends the round. */
export async function playCapitals(room: TestRoom, quizId: string) {
  const players = [];
  for (const name of Object.keys(TRIES)) players.push(await room.join(name));
  await room.start('quiz', { settings: { quizId }, ends: 'host' });
  for (const [index, questions] of Object.values(TRIES).entries()) {
    const player = players[index]!;
    await player.until((view) => view.phase === 'racing');
    for (const [step, tries] of questions.entries()) {
      for (const answer of tries) await player.move({ step, answer });
    }
  }
  await room.command({ type: 'finish' });
  return players;
}
