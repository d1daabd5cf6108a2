import { afterEach, beforeEach } from '@jest/globals';
import type { Page } from 'playwright-core';
import { runBots, type Bots } from '../../client/connection/bots.js';
import { seeded } from '../../shared/random.js';
import { expectAccessible, expectNoSidewaysScroll, joinAs, LAPTOP, PROJECTOR } from './browser.js';
import type { Open } from './browser.js';
import { testServer, type TestServer } from './server.js';
import type { TestRoom } from './site.js';

export const NARROW = { viewport: { width: 320, height: 568 }, colorScheme: 'dark' as const };

/** Waits until `text` is on show, and checks the page as it then stands. */
export async function shows(page: Page, text: string | RegExp) {
  await page.getByRole('main').getByText(text).first().waitFor();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

export const announces = (page: Page, text: string | RegExp) =>
  page.locator('#announcer').getByText(text).waitFor({ state: 'attached' });

/** A fresh server and room for each test, with the ways into it. */
export function useRoom(open: Open) {
  let bots: Bots | undefined;
  const race = {
    server: undefined as unknown as TestServer,
    room: undefined as unknown as TestRoom,
    phone: async (device?: Parameters<Open>[1], url?: string) =>
      joinAs(await open(url ?? race.room.joinUrl, device), 'Sam'),
    screen: (device: Parameters<Open>[1] = PROJECTOR) =>
      open(`${race.server.url}/screen/${race.room.code}#${race.room.screenKey}`, device),
    async addBots(count: number) {
      bots = await runBots(race.room.joinUrl, count, { speed: 100, random: seeded(1) });
    },
    /** The host page, at the settings of a game. */
    async hostPicks(game: string) {
      const page = await open(race.server.signInUrl, LAPTOP);
      await page.getByRole('button', { name: 'Open a room' }).waitFor();
      await page.goto(new URL(`host/rooms/${race.room.id}`, new URL('/', page.url())).href);
      await page.getByRole('radiogroup').getByText(game).click();
      return page;
    },
    /** Sam's row in the last round. */
    sam: async () =>
      (await race.room.results()).rounds.at(-1).players.find(({ name }) => name === 'Sam'),
    show: (slide: number, player?: string) => race.room.command({ type: 'show', slide, player }),
  };

  beforeEach(async () => {
    race.server = await testServer();
    race.room = await race.server.openRoom();
  });
  afterEach(async () => {
    await bots?.stop();
    await race.server.stop();
  });
  return race;
}
