import { expect, test } from '@jest/globals';
import { packPicture, randomShapes, unpackPicture } from '../../../shared/games/shapes/picture.js';
import { seeded } from '../../../shared/random.js';
import { deal, handOf } from './play.js';

const puzzle = { questions: [{ picture: '', circles: 20 }] };

function estimating(answer: string) {
  const hand = handOf('shapes', puzzle);
  return { ...hand, outcome: hand.move({ step: 0, answer }) };
}

test('a picture comes back from its packed form exactly, with every shape inside it', () => {
  const shapes = randomShapes(500, seeded(1));
  expect(unpackPicture(packPicture(shapes))).toEqual(shapes);
  const edges = shapes.flatMap(({ x, y, size }) =>
    [x, y].flatMap((c) => [c - size / 2, c + size / 2]),
  );
  expect(edges.filter((edge) => edge < 0 || edge > 100)).toEqual([]);
});

test('a round has five pictures, and counting the circles in each earns 100', () => {
  const hand = deal('shapes');
  for (let step = 0; step < 5; step++) {
    const shapes = unpackPicture(hand.view().question.picture);
    hand.move({ step, answer: String(shapes.filter(({ kind }) => kind === 'circle').length) });
  }
  expect(hand).toMatchObject({ points: 100, finished: true });
});

test('an estimate earns up to 20 points by closeness, at its one try', () => {
  const points = ['20', '21', '19', '15', '30', '200'].map((e) => estimating(e).outcome.points);
  expect(points).toEqual([20, 18, 18, 10, 0, 0]);
  expect(estimating('15').outcome).toEqual({ verdict: 'wrong', points: 10, answer: '20' });
});

test.each(['lots', '2.5', '-1', '201'])('the estimate "%s" is refused', (answer) => {
  expect(estimating(answer).outcome.code).toBe('invalid');
});

test('the debrief keeps every estimate, and their mean', () => {
  const hands = Array.from({ length: 30 }, (_, estimate) => estimating(String(estimate)));
  const [picture] = hands[0].game.debrief(puzzle, hands).questions;
  expect(picture.answers).toHaveLength(30);
  expect(picture.mean).toBe(14.5);
});

test("a player's own pictures have as many shapes as everybody else's", () => {
  const hand = deal('shapes');
  const own = hand.game.vary(hand.puzzle, seeded(2));
  const counts = ({ questions }: any) => questions.map((q: any) => unpackPicture(q.picture).length);
  expect(own).not.toEqual(hand.puzzle);
  expect(counts(own)).toEqual(counts(hand.puzzle));
});
