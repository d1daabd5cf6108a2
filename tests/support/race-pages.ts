import { afterEach } from '@jest/globals';
import type { Page } from 'playwright-core';
import { runBots, type Bots } from '../../client/connection/bots.js';
import { seeded } from '../../shared/random.js';
import { expectAccessible, expectNoSidewaysScroll, LAPTOP, type Open } from './browser.js';
import { classroom, expectFitsProjector, see } from './classroom.js';

/** Waits until `words` are on show, and checks the page as it then stands. */
export async function shows(page: Page, words: string | RegExp) {
  await see(page, words);
  await expectAccessible(page);
  await (page.url().includes('/screen/') ? expectFitsProjector : expectNoSidewaysScroll)(page);
}

/** A classroom in which Sam races bots, and the host picks a game and shows its slides. */
export function raceRoom(open: Open) {
  let bots: Bots | undefined;
  const here = classroom(open);
  afterEach(() => bots?.stop());
  return Object.assign(here, {
    async addBots(count: number) {
      bots = await runBots(here.room.joinUrl, count, { speed: 100, random: seeded(1) });
    },
    /** The host page, at the settings of a game. */
    async hostPicks(game: string) {
      const page = await open(here.server.signInUrl, LAPTOP);
      await page.getByRole('button', { name: 'Open a room' }).waitFor();
      await page.goto(new URL(`/host/rooms/${here.room.id}`, page.url()).href);
      await page.getByRole('radiogroup').getByText(game).click();
      return page;
    },
    /** Sam's row in the last round. */
    sam: async () =>
      (await here.room.results()).rounds.at(-1).players.find(({ name }) => name === 'Sam'),
    show: (slide: number, player?: string) => here.room.command({ type: 'show', slide, player }),
  });
}
