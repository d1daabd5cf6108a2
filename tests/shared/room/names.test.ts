import { expect, test } from '@jest/globals';
import { table, tableOf } from '../../support/table.js';

const FAMILY = '👨‍👩‍👧‍👦';

test.each(['a', 'x'.repeat(24), FAMILY.repeat(24), 'e\u0301'.repeat(24), 'ليلى', '<b>=1+1</b>'])(
  'the name %s is kept as typed',
  (name) => expect(tableOf(name).view(name).me.name).toBe(name),
);

test.each([
  '',
  '   ',
  '\u200b\u200d',
  '\u3164',
  '\u2800',
  '\u0301',
  'x'.repeat(25),
  `a${'\u0301'.repeat(500)}`,
])('the name %j is refused', (name) => expect(table().join(name)).toBe('name-refused'));

test('a name is trimmed, and loses what would break a line or turn the text around it', () => {
  const name = '  Ann\u202e \n\u0000Lee ';
  expect(tableOf(name).view(name).me.name).toBe('Ann Lee');
});

test.each(['ZOË STRAUSS', 'zoe\u0308 strauß', 'Zo\u200bë  Strauß', 'Ｚoë Strauß', 'Zoë STRAUẞ'])(
  '%s is taken beside Zoë Strauß',
  (name) => expect(tableOf('Zoë Strauß').join(name)).toBe('name-taken'),
);

const REAL_NAMES = `Anusha, Shital, Fukuda, Dickson, Cassandra, Analise, Hancock, Kshitij, Titus,
  Harshit, Dikshit, Assia, Hassan, Nigel, Cumberbatch, Sexton, Phuc, Dick, Ana L, Pupil 455,
  Class 7175, Ngọc Bích, Bi\u0301ch Vân, Bich, Fu Wei, Kwok Fuk, Abbos, Abo Bakr, Analu, Shitu,
  Semén, Kittiporn, Cumhur, Nigar`.split(/,\s+/);

test.each(REAL_NAMES)('the filter lets %s through', (name) =>
  expect(table().join(name)).toBe('ok'),
);

test.each([
  'fuck',
  'Sh1t',
  'big ass',
  'asshole',
  'FuckYou',
  'motherfucker',
  'b1tch99',
  'shithead',
  'Mr Penis',
  'fu\u0308ck',
])('the filter stops %s', (name) => expect(table().join(name)).toBe('name-refused'));

test('the host overrules the filter by renaming, or by turning it off', () => {
  const t = tableOf('Sam');
  expect(t.command({ type: 'rename', player: t.id('Sam'), name: 'Ass' })).toBe('ok');
  expect(t.join('Sam', { seat: 'another' })).toBe('ok');
  t.command({ type: 'names', mode: 'typed', filter: false });
  expect(t.join('Shit')).toBe('ok');
});

test('generated names never run out or repeat', () => {
  const t = table({ maxPlayers: 2500 });
  t.command({ type: 'names', mode: 'generated' });
  for (let i = 0; i < 2500; i++) t.join('Same', { seat: `secret ${i}` });
  expect(new Set(t.results().players.map(({ name }: any) => name)).size).toBe(2500);
});

test('with a class list, each listed name can be taken once, and no other', () => {
  const t = table();
  expect(t.command({ type: 'names', mode: 'list', list: ['Ann', 'ann'] })).toBe('invalid');
  t.command({ type: 'names', mode: 'list', list: ['Ann', 'Bo'] });
  expect([t.join('ANN'), t.join('Ann'), t.join('Cy')]).toEqual([
    'ok',
    'name-taken',
    'name-refused',
  ]);
  expect(t.view('ANN').me.name).toBe('Ann');
});
