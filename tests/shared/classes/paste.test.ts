import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readPasted } from '../../../shared/classes/paste.js';
import { readNames } from '../../../shared/room/names.js';

const CLASS = ['Ann Lee', 'Zoë O’Neil', 'José García'];

test.each([
  ['one on each line', 'Ann Lee\nZoë O’Neil\nJosé García'],
  [
    'a byte-order mark, CRLF and blank rows',
    '\uFEFF\r\nAnn Lee\r\n\r\n  Zoë\u00a0O’Neil \r\n\t\r\nJosé García\r\n',
  ],
  ['numbering', '1. Ann Lee\n2) Zoë O’Neil\n3 José García'],
  ['numbering from a word processor', '1.\tAnn Lee\n2.\tZoë O’Neil\n3.\tJosé García'],
  ['bullets', '• Ann Lee\n- Zoë O’Neil\n* José García'],
  ['a header', 'NAMES\nAnn Lee\nZoë O’Neil\nJosé García'],
  ['a title', 'Class 7B\nAnn Lee\nZoë O’Neil\nJosé García'],
  ['a title above the header', 'Maths, autumn\n\nStudent name\nAnn Lee\nZoë O’Neil\nJosé García'],
  ['two columns', 'Ann\tLee\nZoë\tO’Neil\nJosé\tGarcía'],
  [
    'a register without a header',
    '101\tF\tAnn\tLee\t7B\n102\tF\tZoë\tO’Neil\t7B\n103\tM\tJosé\tGarcía\t7B',
  ],
  [
    'a register with the surname first',
    'Student ID\tSurname\tFirst name\tEmail\n1\tLee\tAnn\ta@school.test\n2\tO’Neil\tZoë\t\n3\tGarcía\tJosé\tj@school.test',
  ],
  ['a name beside a house', 'Pupil\tHouse\nAnn Lee\tRed\nZoë O’Neil\tBlue\nJosé García\tRed'],
  [
    'a full name beside the first',
    'Full name\tFirst name\nAnn Lee\tAnn\nZoë O’Neil\tZoë\nJosé García\tJosé',
  ],
  ['a German file', 'sep=;\nName;Vorname;Klasse\nLee;Ann;7b\nO’Neil;Zoë;7b\n;;\nGarcía;José;7b'],
  ['a French file', 'Nom;Prénom\nLee;Ann\nO’Neil;Zoë\nGarcía;José'],
  ['a Spanish file', 'Apellidos,Nombre\nLee,Ann\nO’Neil,Zoë\nGarcía,José'],
  ['"surname, first name"', 'Lee, Ann\nO’Neil, Zoë\nGarcía, José'],
  [
    '"surname, first name" under a header',
    'Last name, First name\nLee, Ann\nO’Neil, Zoë\nGarcía, José',
  ],
  [
    '"surname, first name" in quoted cells',
    'Student,ID\n"Lee, Ann",1\n"O’Neil, Zoë",2\n"García, José",3',
  ],
  [
    '"surname, first name" in quoted cells without a header',
    '"Lee, Ann",1\n"O’Neil, Zoë",2\n"García, José",3',
  ],
  [
    'names with their addresses',
    'Ann Lee, a@school.test\nZoë O’Neil, z@school.test\nJosé García, j@school.test',
  ],
  ['a stray semicolon', 'Name,Note\nAnn Lee,late; ill\nZoë O’Neil,\nJosé García,'],
  ['one line', 'Ann Lee, Zoë O’Neil, José García'],
  ['one row', 'Ann Lee\tZoë O’Neil\tJosé García'],
  [
    'the recipients of an email',
    '"Lee, Ann" <a@school.test>; Zoë O’Neil <z@school.test>; José García <j@school.test>',
  ],
])('a list with %s gives the same names as a clean one', (_, pasted) => {
  expect(readPasted(pasted).names).toEqual(CLASS);
});

test.each([
  ['Ann, Bo, Cy,\nDi, Ed', ['Ann', 'Bo', 'Cy', 'Di', 'Ed']],
  ['Ann\nBo, Cy, Di', ['Ann', 'Bo', 'Cy', 'Di']],
  ['Ann Lee\nBo Ray, Jr.', ['Ann Lee', 'Bo Ray Jr.']],
  ['1001\n1002', ['1001', '1002']],
  ['Sam 1\nSam 2', ['Sam 1', 'Sam 2']],
  ['Student 1\nStudent 2\nStudent 3', ['Student 1', 'Student 2', 'Student 3']],
  ['1\tSam 1\n2\tSam 2', ['Sam 1', 'Sam 2']],
  ['Ann\tLee\nBo\tLee\nCy\tLee', ['Ann', 'Bo', 'Cy']],
  ['"Bobby" Lee\nAnn', ['"Bobby" Lee', 'Ann']],
  ['王芳\nمريم\n<b>Bo</b>\n=1+1', ['王芳', 'مريم', '<b>Bo</b>', '=1+1']],
  ['Name\tClass\nAnn Lee\t7B', ['Ann Lee']],
  ['1\tAnn Lee\ta@school.test', ['Ann Lee']],
])('%j is read as %j', (pasted, names) => {
  expect(readPasted(pasted).names).toEqual(names);
});

test('whatever is changed or left out is told', () => {
  expect(
    readPasted('Name\nSam\nSAM\n-----\nMaximiliana Rose Featherstonehaugh\n' + 'x'.repeat(25)),
  ).toEqual({
    names: ['Sam', 'Maximiliana Rose F.'],
    notes: [
      { kind: 'heading', text: 'Name' },
      { kind: 'twice', text: 'SAM' },
      { kind: 'unusable', text: '-----' },
      { kind: 'shortened', text: 'Maximiliana Rose Featherstonehaugh' },
      { kind: 'unusable', text: 'x'.repeat(25) },
    ],
  });
});

test('any text gives names that a room takes as they are', () => {
  const piece = fc.oneof(
    fc.constantFrom('\n', '\t', ',', ', ', ';', '"', 'Name', '1. '),
    fc.string({ unit: 'binary', maxLength: 12 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const { names } = readPasted(pieces.join(''));
      expect(readNames(names)).toEqual({ ok: true, value: names });
    }),
    { seed: 1, numRuns: 300 },
  );
});
