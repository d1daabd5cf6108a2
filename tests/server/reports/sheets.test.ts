import { expect, test } from '@jest/globals';
import { common } from '../../../client/text/en/common.js';
import { allSheets } from '../../../server/reports/sheets.js';
import { MAX_TEAMS } from '../../../shared/protocol/limits.js';
import { table, tableOf } from '../../support/table.js';

test('teams have the names that the class saw', () => {
  const t = table();
  t.command({ type: 'teams', count: MAX_TEAMS });
  for (let team = 0; team < MAX_TEAMS; team++) t.join(`Pupil ${team}`);
  const [header, ...rows] = allSheets(t.room)[0]!.rows;
  const shown = Object.entries(common).filter(([key]) => key.startsWith('team.'));
  expect(rows.map((row) => row[header!.indexOf('Team')])).toEqual(shown.map(([, name]) => name));
});

test('a void question keeps its answers, says that it is void, and adds no points', () => {
  const t = tableOf('Ann');
  t.start('arithmetic', { settings: { questions: 2 } });
  t.answer('Ann');
  t.answer('Ann');
  t.command({ type: 'void', round: 1, step: 0 });
  const [header, row] = allSheets(t.room)[2]!.rows;
  expect(Object.fromEntries(header!.map((name, column) => [name, row![column]]))).toMatchObject({
    Points: 10,
    'Q1 points (void)': null,
    'Q1 first try (void)': expect.stringMatching(/^\d+$/),
    'Q2 points': 10,
  });
});
