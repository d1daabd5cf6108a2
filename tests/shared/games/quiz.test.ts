import { expect, test } from '@jest/globals';
import { deal, handOf, options, QUIZ } from './play.js';

const [CHOICE, MULTI, TEXT, NUMBER, ORDER] = QUIZ.questions;

function asking(question: object, settings = {}, seed = 1) {
  const hand = deal('quiz', { quizId: 'any', ...settings }, seed, { questions: [question] });
  const shown = hand.view().question.options;
  const answer = (given: unknown) => hand.move({ step: 0, answer: given });
  const ids = (...texts: string[]) =>
    texts.map((text) => shown.find((o: any) => o.text === text).id);
  return { hand, answer, ids, texts: shown?.map(({ text }: any) => text) };
}

test('any one correct option wins a choice, and the explanation comes once it is settled', () => {
  const { answer, ids } = asking({ ...CHOICE, options: options('4*', 'four*', '5') });
  expect(answer(ids('5')[0])).toEqual({ verdict: 'retry', points: 0 });
  expect(answer(ids('four')[0])).toEqual({ verdict: 'correct', points: 5, explanation: 'Count.' });
});

test('a question with two options has one try, as has any when the host says so', () => {
  const twoOptions = asking({ ...CHOICE, options: options('4*', '5') });
  for (const { answer, ids } of [twoOptions, asking(CHOICE, { maxTries: 1 })]) {
    expect(answer(ids('5')[0])).toMatchObject({ verdict: 'wrong', answer: '4' });
  }
});

test('a multi needs exactly the correct set, in any order', () => {
  const verdictOf = (...texts: string[]) => {
    const { answer, ids } = asking(MULTI);
    return answer(ids(...texts)).verdict;
  };
  expect([verdictOf('2', '3'), verdictOf('3', '2')]).toEqual(['correct', 'correct']);
  expect([verdictOf('2'), verdictOf('2', '3', '4')]).toEqual(['retry', 'retry']);
});

test('an unknown, doubled or missing option is refused', () => {
  const refusals = [
    asking(CHOICE).answer('z'),
    asking(CHOICE).answer(['a', 'b']),
    asking(MULTI).answer(['a', 'a']),
    asking(MULTI).answer([]),
    asking(ORDER).answer(['a', 'b']),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(Array(5).fill('invalid'));
});

test('items to order never arrive in order, even with equal items or shuffling off', () => {
  for (const items of [
    ['bit', 'byte', 'kilobyte'],
    ['1', '1', '2'],
  ]) {
    for (let seed = 0; seed < 40; seed++) {
      expect(asking({ ...ORDER, items }, { shuffle: false }, seed).texts).not.toEqual(items);
    }
  }
});

test('only the right order wins', () => {
  const { answer, ids } = asking(ORDER);
  expect(answer(ids('byte', 'bit', 'kilobyte')).verdict).toBe('retry');
  expect(answer(ids('bit', 'byte', 'kilobyte')).verdict).toBe('correct');
});

test('the arrows of an order point the way that its items are read', () => {
  const toldFor = (...items: string[]) => {
    const { answer, ids } = asking({ ...ORDER, items });
    return answer(ids(...items.toReversed())).answer;
  };
  expect([toldFor('one', 'two'), toldFor('אחת', 'שתיים')]).toEqual(['one → two', 'אחת ← שתיים']);
});

test('the right option turns up under every id, unless shuffling is off', () => {
  const idsOfRight = (settings: object) =>
    new Set(Array.from({ length: 30 }, (_, seed) => asking(CHOICE, settings, seed).ids('4')[0]));
  expect(idsOfRight({}).size).toBe(3);
  expect(idsOfRight({ shuffle: false }).size).toBe(1);
});

test.each([
  ['a stack', '  A   STACK ', 'correct'],
  ['café', 'cafe\u0301', 'correct'],
  ["l'eau", 'L’eau', 'correct'],
  ['Straße', 'STRASSE', 'correct'],
  ['stack', 'stack\u200b', 'correct'],
  ['café', 'cafe', 'retry'],
  ['a stack', 'astack', 'retry'],
])('where %j is accepted, %j is %s', (accepted, typed, verdict) => {
  expect(asking({ ...TEXT, accept: [accepted] }).answer(typed).verdict).toBe(verdict);
});

test.each(['3.14', '3,15', '22/7', '3 1/7'])('%s is between 3.14 and 3.15', (typed) => {
  expect(asking(NUMBER).answer(typed).verdict).toBe('correct');
});

test('a comma that could separate thousands is asked about at no cost', () => {
  const { answer, hand } = asking(NUMBER);
  expect(answer('3,142')).toMatchObject({ code: 'invalid', reason: 'ambiguous-comma' });
  expect(hand.view().question.triesLeft).toBe(2);
});

test('an answer accepted afterwards earns what its try was worth', () => {
  const { answer, hand } = asking(TEXT);
  answer('queue');
  answer('LIFO');
  const { steps } = hand.game;
  expect(steps.remark(hand, 0)).toBeNull();
  const puzzle = steps.withKey(hand.puzzle, 0, steps.accept(hand.puzzle, 0, 'lifo').value);
  expect(steps.remark({ puzzle, progress: hand.progress }, 0)).toMatchObject({ points: 5 });
});

test('the class sees a typed wrong answer only if several gave it and it is not rude', () => {
  const { game, puzzle } = asking(TEXT).hand;
  const typed = ['stack', 'queue', 'Queue', 'Ben smells', 'sh1t', 'sh1t'];
  const hands = typed.map((answer) => {
    const hand = handOf('quiz', puzzle);
    hand.move({ step: 0, answer });
    return hand;
  });
  const { answers, unshown } = game.debrief(puzzle, hands).questions[0];
  expect(answers.map(({ text, count }) => [text, count])).toEqual([
    ['queue', 2],
    ['stack', 1],
  ]);
  expect(unshown).toBe(3);
});

test('shuffling leaves the sense of options that speak of other options', () => {
  const orders = (...texts: string[]) =>
    Array.from({ length: 20 }, (_, seed) =>
      asking({ ...CHOICE, options: options(...texts) }, {}, seed).texts.join(),
    );
  expect(new Set(orders('All of the above*', 'x', 'y'))).toEqual(
    new Set(['x,y,All of the above', 'y,x,All of the above']),
  );
  expect(new Set(orders('x', 'y', 'z', 'Both A and C*'))).toEqual(new Set(['x,y,z,Both A and C']));
});

test('a round can draw a few questions from a large quiz, in the quiz’s order', () => {
  const prompts = [...'abcdefghijklmnopqrstuvwxyz'];
  const bank = { questions: prompts.map((prompt) => ({ ...TEXT, prompt })) };
  const draw = (questions: number, seed = 1) =>
    deal('quiz', { quizId: 'any', questions }, seed, bank).puzzle.questions.map(
      ({ prompt }) => prompt,
    );
  expect(new Set(draw(5)).size).toBe(5);
  expect(draw(5)).toEqual(draw(5).sort());
  expect(draw(5, 2)).not.toEqual(draw(5));
  expect(draw(30)).toEqual(prompts);
});
