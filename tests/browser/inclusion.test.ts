import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  describeBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  joinAs,
  PHONE,
  PROJECTOR,
} from '../support/browser.js';
import { classroom, enter, expectFitsProjector, press, see, sumOn } from '../support/classroom.js';
import { answerSum, findNumber } from '../support/play.js';

const WIDEST_NAME = 'W'.repeat(24);
const SMALL = {
  'at 320 px, in the dark': { viewport: { width: 320, height: 568 }, colorScheme: 'dark' },
  // What is left of a 1280 × 800 window.
  'at 200% zoom': { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
} as const;

/** Notes in `window.calls` the first argument of each call of a method of the browser's. */
async function spyOn(page: Page, type: string, method: string) {
  await page.addInitScript(
    ([type, method]) => {
      const { prototype } = window[type];
      const real = prototype[method];
      const calls: unknown[] = ((window as any).calls = []);
      prototype[method] = function (first) {
        calls.push(first?.text ?? first);
        return real.call(this, first);
      };
    },
    [type, method],
  );
  return () => page.evaluate(() => (window as any).calls);
}

describeBrowser('pages for everybody', (open) => {
  const here = classroom(open);

  test.each(Object.keys(SMALL))('the phone and the screen work %s', async (size) => {
    const phone = await open(here.joinUrl(), SMALL[size]);
    const screen = await here.projector(SMALL[size]);
    const check = async (page: Page, words: string | RegExp) => {
      await see(page, words);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    };
    const show = async (slide: number, words: string) => {
      await here.room.command({ type: 'show', slide });
      await check(screen, words);
    };
    await check(phone, 'Your name');
    await joinAs(phone, WIDEST_NAME);
    const [rival] = await here.seat('M'.repeat(24));
    await check(screen, '2 players');

    await here.room.start('number', { seconds: 3000, settings: { upper: 1_000_000_000 } });
    await findNumber(rival);
    await enter(phone, '500 000 000');
    await see(phone, 'Leaders');
    await check(phone, /is too/);
    await check(screen, '1 of 2 finished');
    await here.room.command({ type: 'finish' });
    await check(phone, 'By halving');
    await check(screen, 'Well raced');
    await show(1, 'within par');
    await show(2, 'Halving finds');

    await here.room.command({ type: 'teams', count: 2 });
    const settings = { max: 1_000_000, operators: ['+'] };
    await here.room.start('arithmetic', { pace: 'host', stepSeconds: 3000, settings });
    await answerSum(rival, 1);
    await check(phone, 'Question 1 of 10');
    await check(screen, '1 of 2 answered');
    await enter(phone, 1);
    await see(phone, 'Your answer is in.');
    await here.room.command({ type: 'reveal', step: 0 });
    await check(screen, 'Right answer');
    await here.room.command({ type: 'finish' });
    await check(phone, 'How you did');
    await show(1, 'How each question went');
  });

  test('names stay text, keep their direction, and bots are labelled', async () => {
    const [markup, arabic] = ['<img src=x onerror=a()>', 'محمد الأمين!'];
    const phone = await here.phone(markup);
    const screen = await here.projector();
    const runners = [await here.room.join(arabic), await here.room.join('Robo', { bot: true })];
    await here.seat('Ben', 'Uma');
    const check = async (page: Page, part: string) => {
      const within = page.locator(part);
      await within.getByText(markup).waitFor();
      await within
        .locator('.name', { hasText: 'Robo' })
        .getByText('bot', { exact: true })
        .waitFor();
      const name = within.getByText(arabic);
      expect(await name.evaluate((element) => getComputedStyle(element).direction)).toBe('rtl');
      expect(await page.locator('img').count()).toBe(0);
    };
    await check(screen, '.crowd');

    await here.room.start('arithmetic');
    for (const runner of runners) await answerSum(runner);
    await enter(phone, (await sumOn(phone, 1)).answer);
    await check(screen, '.lanes');
    await check(phone, '.standings');
    await here.room.command({ type: 'finish' });
    for (const page of [screen, phone]) await check(page, '.podium');
    await expectFitsProjector(screen);

    await here.room.command({ type: 'show', slide: 1, player: await here.idOf(arabic) });
    await see(screen, `How \u2068${arabic}\u2069 went about it`);
    await here.room.command({ type: 'show', slide: 1, player: await here.idOf('Robo') });
    await screen.getByRole('heading', { name: 'How Robo went about it bot' }).waitFor();
  });

  test('things move, unless the device asks for reduced motion', async () => {
    const screen = await here.projector({ ...PROJECTOR, reducedMotion: 'no-preference' });
    const moving = () =>
      screen
        .locator('*')
        .evaluateAll(
          (all) =>
            all
              .map((element) => getComputedStyle(element))
              .filter(
                (style) => style.animationName !== 'none' || style.transitionDuration !== '0s',
              ).length,
        );
    const check = async (words: string) => {
      await see(screen, words);
      expect(await moving()).toBeGreaterThan(0);
      await screen.emulateMedia({ reducedMotion: 'reduce' });
      expect(await moving()).toBe(0);
      await screen.emulateMedia({ reducedMotion: 'no-preference' });
    };
    const [player] = await here.seat('Sam');
    await check('Sam');
    await here.room.start('number');
    await check('0 of 1 finished');
    await findNumber(player);
    await check('Well raced');
  });

  test('a question is read aloud where the browser can speak, and only there', async () => {
    const [able, unable] = [await open(null, PHONE), await open(null, PHONE)];
    const spoken = await spyOn(able, 'SpeechSynthesis', 'speak');
    await unable.addInitScript(() => delete (window as any).speechSynthesis);
    for (const [name, page] of Object.entries({ able, unable })) {
      await page.goto(here.joinUrl());
      await joinAs(page, name);
    }
    await here.room.start('arithmetic', { settings: { operators: ['-'] } });
    const { text } = await sumOn(able, 1);
    await press(able, 'Read aloud');
    expect(await spoken()).toEqual([text.replace('−', 'minus')]);
    await sumOn(unable, 1);
    expect(await unable.getByRole('button', { name: 'Read aloud' }).count()).toBe(0);
  });

  test('the projector plays short sounds until it is muted, and remembers that', async () => {
    const screen = await open(null, PROJECTOR);
    const notes = await spyOn(screen, 'AudioScheduledSourceNode', 'start');
    const button = (pressed: boolean) => screen.getByRole('button', { name: 'Sound', pressed });
    await screen.goto(here.screenUrl());
    await screen.getByRole('heading', { name: here.room.code }).click();
    await button(true).waitFor();
    await here.seat('Sam');
    await screen.waitForFunction(() => (window as any).calls.length > 0);

    await button(true).click();
    await screen.reload();
    await screen.getByRole('heading', { name: here.room.code }).click();
    await here.seat('Noor');
    await see(screen, '2 players');
    await here.room.start('number');
    await see(screen, '0 of 2 finished');
    expect(await notes()).toEqual([]);

    await button(false).click();
    await button(true).waitFor();
    await here.room.command({ type: 'finish' });
    await screen.waitForFunction(() => (window as any).calls.length > 0);
  });
});
