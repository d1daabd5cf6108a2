import { expect, test } from '@jest/globals';
import { tableOf } from '../../support/table.js';

test('the countdown shows nothing of the puzzle, takes no move and costs no time', () => {
  const t = tableOf('Ann');
  t.start('arithmetic', { countdown: 3, seconds: 60 });
  t.wait(1000);
  expect(t.view('Ann')).toMatchObject({
    phase: 'countdown',
    countdownMs: 2000,
    remainingMs: 60_000,
    me: { play: null },
  });
  expect(t.view('Ann').puzzle).toBeUndefined();
  expect(t.move('Ann', { step: 0, answer: '1' })).toBe('wrong-phase');
  t.wait(2000);
  expect(t.view('Ann')).toMatchObject({ phase: 'racing', remainingMs: 60_000 });
});

test('a pause stops the clock, and the round ends when its time is up', () => {
  const t = tableOf('Ann');
  t.start('number', { seconds: 10 });
  t.wait(4000);
  t.command({ type: 'pause' });
  t.wait(99_000);
  expect([t.view('Ann').remainingMs, t.move('Ann', { guess: 1 })]).toEqual([6000, 'wrong-phase']);
  t.command({ type: 'resume' });
  t.wait(5999);
  expect(t.view('Ann').phase).toBe('racing');
  t.wait(1);
  expect(t.view('Ann').phase).toBe('results');
});

test('a round waits for those who are here, not for those who have gone', () => {
  const t = tableOf('Ann', 'Bo');
  t.start('arithmetic', { settings: { questions: 1 } });
  t.answer('Ann');
  expect(t.view('host').phase).toBe('racing');
  t.goAway('Bo');
  expect(t.view('host').phase).toBe('results');
});

test('a round does not end while nobody has finished, or when only the host may end it', () => {
  const t = tableOf('Ann');
  t.start('arithmetic', { settings: { questions: 1 }, ends: 'host' });
  t.answer('Ann');
  expect([t.view('host').phase, t.move('Ann', { step: 1, answer: '1' })]).toEqual([
    'racing',
    'finished',
  ]);
  t.command({ type: 'finish' });
  t.start('number');
  t.goAway('Ann');
  expect(t.view('host').phase).toBe('racing');
});

test('extra time multiplies the limit for one player alone', () => {
  const t = tableOf('Plain', 'Half', 'Double', 'Free', 'Extended');
  for (const [name, factor] of Object.entries({ Half: 1.5, Double: 2, Free: 'unlimited' })) {
    t.command({ type: 'extraTime', player: t.id(name), factor });
  }
  t.start('arithmetic', { seconds: 10 });
  t.command({ type: 'extend', seconds: 3, player: t.id('Extended') });
  const left = ['screen', 'Plain', 'Half', 'Double', 'Free', 'Extended'].map(
    (who) => t.view(who).remainingMs,
  );
  expect(left).toEqual([10_000, 10_000, 15_000, 20_000, null, 13_000]);

  t.wait(14_000);
  expect(['Plain', 'Extended', 'Half'].map((who) => t.answer(who))).toEqual([
    'finished',
    'finished',
    'ok',
  ]);
  t.wait(60_000);
  expect(t.answer('Free')).toBe('ok');
  t.goAway('Free');
  expect(t.view('host').phase).toBe('results');
});

test('nothing that another player or the screen is sent tells who has extra time', () => {
  const seen = (favoured: string) => {
    const t = tableOf('Ann', 'Bo', 'Cy');
    t.command({ type: 'extraTime', player: t.id(favoured), factor: 2 });
    t.start('arithmetic', { seconds: 10 });
    const look = () => [t.view('Cy'), t.view('screen'), t.board('player'), t.board('screen')];
    const before = look();
    t.wait(11_000);
    expect(t.answer(favoured)).toBe('ok');
    return [before, look()];
  };
  expect(seen('Ann')).toEqual(seen('Bo'));
});

test('homework ends at its date, not when everybody has finished', () => {
  const t = tableOf('Ann');
  expect(t.start('number', { closesAt: '2030-01-02T01:00' })).toBe('invalid');
  expect(t.start('number', { closesAt: '2029-12-31T00:00:00Z' })).toBe('invalid');
  t.start('arithmetic', { settings: { questions: 1 }, closesAt: '2030-01-02T01:00+01:00' });
  t.answer('Ann');
  expect(t.view('Ann')).toMatchObject({ phase: 'racing', remainingMs: 86_400_000 });
  t.context.date += 86_400_000;
  t.wait(0);
  expect(t.view('Ann').phase).toBe('results');
});
