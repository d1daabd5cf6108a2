import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launch } from '../support/chromium.js';
import { percentile, type Figures } from './statistics.js';
import { startRace, WARM_UP_MS } from './steady.js';

const MEASURED_MS = 10_000;
/** Text, since tsx adds calls to a function that the page could not follow. */
const FRAME_GAPS = `(async () => {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < ${MEASURED_MS}) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
})()`;

/** Watches a page on which `runner` shows that the race is being drawn, and then closes it. */
async function watch(name: string, page: Page, runner: string): Promise<Figures> {
  await page.locator(runner).first().waitFor();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(
      (metric) => metric.name === 'TaskDuration',
    )!.value;
  await sleep(WARM_UP_MS);
  const before = await busySeconds();
  const gaps = await page.evaluate<number[]>(FRAME_GAPS);
  const busy = (await busySeconds()) - before;
  await page.close();
  const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
  return {
    [`${name}: frames/s`]: gaps.length / seconds,
    [`${name}: frame p99 ms`]: percentile(gaps, 0.99),
    [`${name}: busy %`]: (100 * busy) / seconds,
  };
}

/** The screen and then the host page in Chromium, while everybody makes one move a second. */
export async function pages(players: number): Promise<Figures> {
  const { server, crowd, rooms } = await startRace(1, players);
  const [{ code, screenKey }] = rooms;
  const browser = await launch();
  await crowd.call('keepMoving');

  const screen = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await screen.goto(`${server.url}/screen/${code}#${screenKey}`);
  const onScreen = await watch('Screen', screen, 'li.lane');

  const host = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await host.goto(server.signInUrl);
  await host.getByRole('link', { name: 'Go to room' }).click();
  const onHost = await watch('Host', host, '.player-tiles li');

  await browser.close();
  await crowd.stop();
  await server.stop();
  return { ...onScreen, ...onHost };
}
