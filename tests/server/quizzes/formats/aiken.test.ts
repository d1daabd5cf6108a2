import { expect, test } from '@jest/globals';
import { choice, left, multi, read } from '../reading.js';

const SKY = 'Sky?\nA. red\nB. blue\nANSWER: B\n';

test.each([
  ['brackets and no spaces', 'Sky?\nA)red\nB)blue\nANSWER:B'],
  ['small letters and indents', 'Sky?\n  a) red\n  b) blue\n  Answer: b '],
  ['double spacing and CRLF', SKY.replaceAll('\n', '\r\n\r\n')],
  ['the answer as text', SKY.replace(': B', ': blue')],
  ['a missing letter', SKY.replaceAll('B', 'D')],
])('a question with %s is read', async (_, text) => {
  expect(await read(text)).toMatchObject({
    questions: [choice('Sky?', 'red', '*blue')],
    skipped: [],
    format: 'aiken',
  });
});

test('text is literal, and may wrap or open like an option', async () => {
  const { questions } = await read(
    `${SKY}A. Lincoln & <b>{=x}\nwho?\nA. long\nline\nB. b\nC. c\nANSWER: A, C`,
  );
  expect(questions[1]).toEqual(multi('A. Lincoln & <b>{=x}\nwho?', '*long line', 'b', '*c'));
});

test('a code block keeps its indents and blank lines', async () => {
  const prompt = 'Prints?\n```\nif a:\n\n  b()\n```';
  expect((await read(SKY.replace('Sky?', prompt))).questions[0].prompt).toBe(prompt);
});

test.each([
  ['Q?\nA. a\nANSWER: A', left('line 3', /Too few options/)],
  ['Q?\nA. a\nB. b\nANSWER: E', left('line 4', /"E" is none/)],
  ['Q?\nA. a\nB. b', left('line 5', /from line 1 has no ANSWER/)],
  ['ANSWER: A', left('line 1', /no question/)],
  ['Unit 4', left('line 1', /no options/)],
])('the broken block %j is listed, and reading goes on', async (bad, skipped) => {
  expect(await read(`${bad}\n\n${SKY}`)).toMatchObject({
    questions: [choice('Sky?', 'red', '*blue')],
    skipped: [skipped],
  });
});

test('questions copied from a chat keep their keys and explanations', async () => {
  const { questions, skipped } = await read(
    '2 + 2?\na) 3\nb) 4\nAnswer: b) 4\nExplanation: Count.\nWhy?\nA. x\nB. y\n**Answer: B**\n\n**Feedback:** So.\n\nWho?\nA. x\nB. y\nAns: A',
  );
  expect(questions).toEqual([
    { ...choice('2 + 2?', '3', '*4'), explanation: 'Count.' },
    { ...choice('Why?', 'x', '*y'), explanation: 'So.' },
    choice('Who?', '*x', 'y'),
  ]);
  expect(skipped).toEqual([]);
});
