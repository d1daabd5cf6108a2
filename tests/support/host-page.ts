import type { Page } from 'playwright-core';
import { LAPTOP, onClassroom, type Open } from './browser.js';
import { press } from './classroom.js';
import type { TestServer } from './server.js';

/** Presses a button, and then the one that confirms it. */
export async function confirm(page: Page, name: string, confirmation = name) {
  await press(page, name);
  await page.getByRole('dialog').getByRole('button', { name: confirmation, exact: true }).click();
}

/** Unfolds the options of the next round and picks these, by their labels. */
export async function pickOptions(page: Page, options: Record<string, string>) {
  await page.getByText('Time, pace, leaderboard').click();
  for (const [label, value] of Object.entries(options)) {
    await page.getByLabel(label, { exact: true }).selectOption({ label: value });
  }
}

/** A player in the host's list. */
export const tileOf = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByLabel(`Select ${name}`, { exact: true }) });

/** A new room, and its teacher's page on a laptop. */
export async function hostRoom(open: Open, server: TestServer, settings = {}) {
  const room = await server.openRoom(settings);
  const page = await open(onClassroom(server.signInUrl), LAPTOP);
  await page.getByRole('link', { name: 'Go to room' }).click();
  await page.getByRole('button', { name: 'Start the race' }).waitFor();
  return { room, page };
}
