import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { encode } from 'uqr';
import { describeBrowser, joinAs, LAPTOP, PHONE } from '../support/browser.js';
import { describeNginx, startNginx, type Nginx } from '../support/nginx.js';
import { freePort } from '../support/process.js';
import { testServer, type TestServer } from '../support/server.js';
import { QUIZ } from '../support/teachers.js';

const PATH = '/maths/race';
const PICTURE = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

/** The squares of the QR code on a page, as rows of dark and light. */
function qrOn(page: Page) {
  return page.locator('svg.qr').evaluate((svg: SVGSVGElement) => {
    const cells = [...Array(svg.viewBox.baseVal.width).keys()];
    const ink = svg.querySelector('path')!;
    return cells.map((y) => cells.map((x) => ink.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
  });
}

async function download(page: Page, link: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: link, exact: true }).click(),
  ]);
  return text(await file.createReadStream());
}

describeNginx('behind nginx, under a path, with WebSocket blocked', () => {
  describeBrowser('in a browser', (open) => {
    let server: TestServer;
    let nginx: Nginx;
    let base: string;
    beforeEach(async () => {
      const port = await freePort();
      base = `http://classroom.test:${port}${PATH}`;
      server = await testServer({ publicUrl: new URL(base), trustProxy: ['127.0.0.1'] });
      nginx = await startNginx({ port, path: PATH, nodes: [server.port], blockWebSocket: true });
    });
    afterEach(async () => {
      await nginx.stop();
      await server.stop();
    });

    test('a whole lesson works, and asks for nothing outside the path', async () => {
      const faults: string[] = [];
      async function device(url: string, kind: object) {
        const page = await open(null, kind);
        page.context().on('response', (response) => {
          const isStray = !response.url().startsWith(base) || response.status() === 404;
          if (isStray) faults.push(`${response.status()} ${response.url()}`);
        });
        page.on('websocket', (socket) =>
          socket.on('framereceived', () => faults.push('a WebSocket got through')),
        );
        await page.goto(url);
        return page;
      }
      const image = { src: PICTURE, alt: 'A pile of plates' };
      const quiz = { ...QUIZ, questions: [{ ...QUIZ.questions[0], image }] };
      const quizId = (await server.api('POST', '/api/quizzes', quiz)).body.id;

      const host = await device(server.signInUrl, LAPTOP);
      await host.getByRole('button', { name: 'Open a room' }).click();
      const [screen] = await Promise.all([
        host.context().waitForEvent('page'),
        host.getByRole('link', { name: 'Open the projector' }).click(),
      ]);
      const [{ id, code }] = (await server.api('GET', '/api/rooms')).body.rooms;
      expect(await qrOn(screen)).toEqual(encode(`${base}/j/${code}`, { ecc: 'M', border: 3 }).data);

      // As the projector shows it, with no slash at its end.
      const sam = await device(base, PHONE);
      await sam.getByLabel('Room code').fill(code);
      await sam.keyboard.press('Enter');
      await joinAs(sam, 'Sam');
      await screen.getByText('Sam').first().waitFor();

      const start = { type: 'start', game: 'quiz', settings: { quizId }, countdown: 0 };
      await server.api('POST', `/api/rooms/${id}/commands`, start);
      await sam.getByLabel('Your answer').waitFor();
      await sam.reload();
      await sam.getByAltText(image.alt).evaluate((picture: HTMLImageElement) => picture.decode());
      await sam.getByLabel('Your answer').fill('stack');
      await sam.keyboard.press('Enter');
      await host.getByRole('heading', { name: 'Round 1 is over' }).waitFor();
      await host.reload();
      await host.getByRole('button', { name: 'Lock', exact: true }).click();
      await host.getByRole('button', { name: 'Unlock' }).waitFor();

      await host.goto(`${base}/host/reports/${id}`);
      expect(await download(host, 'Download CSV')).toContain('Sam');
      expect(await download(host, 'Download for Excel')).toMatch(/^PK/);

      for (const section of ['Quizzes', 'Classes', 'Account']) {
        await host.getByRole('banner').getByRole('link', { name: section }).click();
        await host.reload();
        await host.getByRole('heading', { level: 1, name: section }).waitFor();
      }
      await host.getByRole('button', { name: 'Sign out' }).click();
      await host.getByText('Teacher sign-in').waitFor();
      expect(await host.context().cookies()).toMatchObject([
        { name: 'classrace-browser', path: `${PATH}/` },
      ]);
      expect(faults).toEqual([]);
    });
  });
});
