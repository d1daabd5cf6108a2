import { expect, test } from '@jest/globals';
import { describeBrowser, NARROW } from '../support/browser.js';
import { hear } from '../support/classroom.js';
import { racing } from '../support/play.js';
import { raceRoom, shows } from '../support/race-pages.js';

describeBrowser('the dice', (open) => {
  const race = raceRoom(open);

  test('a pupil predicts and rolls by keyboard, and the class pools its rolls', async () => {
    const phone = await race.phone('Sam', NARROW);
    const screen = await race.projector();
    await race.addBots(4);
    const ada = await race.room.join('Ada');
    await race.room.start('dice');
    await shows(screen, 'Predict, then roll 752 times.');
    await shows(phone, 'what percentage of rolls come to 2, 3, or 12?');

    await phone.keyboard.type('120\n');
    await shows(phone, 'Type a percentage from 0 to 100.');
    await phone.keyboard.type('12,5 %\n');
    await hear(phone, /\d+ of your 752 rolls came to 2, 3, or 12/);
    await shows(phone, 'Predicted: 12.5%');
    const { percent } = await race.sam();
    await phone.reload();
    await shows(phone, `That is ${percent}%.`);
    expect(await phone.textContent('body')).not.toMatch(/\d points|Exact/);

    await racing(ada);
    await ada.move({ prediction: 100 });
    await shows(phone, 'Two dice fall in 36 ways, and 4 come to 2, 3, or 12. That is 11.11%.');
    expect((await race.sam()).points).toBe(93);

    await race.show(1);
    await shows(screen, 'What we predicted');
    await screen.getByRole('img', { name: /^Exact: 11.11%.* 100%: 1$/ }).waitFor();
    expect((await screen.locator('.dot-plot-dots').getAttribute('d'))?.match(/M/g)).toHaveLength(6);
    await race.show(2);
    await shows(screen, 'The differences are luck.');
    await race.show(3);
    await shows(screen, 'After 4512 rolls');
    await race.show(4);
    await shows(screen, '4/36');
    expect(await screen.locator('mark').allTextContents()).toEqual(['2', '3', '3', '12']);
    await race.show(4, (await race.sam()).id);
    await shows(screen, '12.5%');
  });

  test('a teacher picks other sums, and a round that nobody played still has its lesson', async () => {
    const phone = await race.phone('Sam');
    const host = await race.hostPicks('Dice');
    const sum = (name: string) => host.getByRole('checkbox', { name, exact: true });
    for (const name of ['2', '3', '12']) await sum(name).uncheck();
    await shows(host, 'Choose at least one sum.');
    await sum('7').check();
    await host.getByLabel('Rolls for each player').fill('1');
    await host.getByRole('button', { name: 'Start the race' }).click();
    await shows(phone, 'Predict, then roll once.');

    await race.room.command({ type: 'finish' });
    await shows(phone, 'No prediction was made.');
    await race.show(1);
    await shows(host, '6/36');
  });
});
