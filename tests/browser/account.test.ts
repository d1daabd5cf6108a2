import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { Page, Route } from 'playwright-core';
import { invitationTo, sees, signIn, toAccount } from '../support/account-pages.js';
import { describeBrowser, expectUsable, LAPTOP, NARROW, onClassroom } from '../support/browser.js';
import { press } from '../support/classroom.js';
import { testServer, type TestServer } from '../support/server.js';
import { addColleague, PASSWORD } from '../support/teachers.js';

/** Reads the key or link from its dialog, where it is ready to be copied, and closes that. */
async function takeSecret(page: Page) {
  const secret = await page.getByLabel('Copy it now').inputValue();
  expect(await page.evaluate(() => String(getSelection()))).toBe(secret);
  await expectUsable(page);
  await page.keyboard.press('Escape');
  return secret;
}

/** Keeps back the server's answer to the page's first question, which is who is signed in. */
async function openWithLateRefusal(page: Page, url: string) {
  const asked = new Promise<Route>((hold) => void page.route('**/api/account', hold, { times: 1 }));
  await page.goto(url);
  const route = await asked;
  const response = await route.fetch();
  expect(response.status()).toBe(401);
  return async () => {
    await route.fulfill({ response });
    await (await route.request().response())!.finished();
  };
}

describeBrowser('the account pages', (open) => {
  let server: TestServer;
  beforeEach(async () => {
    server = await testServer();
  });
  afterEach(() => server.stop());

  test('the first teacher goes from the printed link to a password, and makes and revokes a key', async () => {
    const page = await open(onClassroom(server.signInUrl), LAPTOP);
    await toAccount(page);
    await page.getByLabel('Your name').fill('Mr Okafor');
    await press(page, 'Save name');
    await sees(page, 'Your name is saved');
    await page.getByLabel('New password').fill(PASSWORD);
    await press(page, 'Save password');
    await sees(page, 'with the name “Mr Okafor”');
    await page.getByLabel('Current password').waitFor();
    expect(await page.getByLabel('New password').inputValue()).toBe('');
    expect(await page.getByLabel('Your name').inputValue()).toBe('Mr Okafor');

    await page.getByLabel('What is the key for?').fill('Timetable');
    await page.keyboard.press('Enter');
    const key = await takeSecret(page);
    const statusWithKey = async () =>
      (await server.api('GET', '/api/rooms', undefined, key)).status;
    expect(await statusWithKey()).toBe(200);
    await press(page, 'Revoke');
    await page.getByText('Timetable').waitFor({ state: 'detached' });
    expect(await statusWithKey()).toBe(401);

    await press(page, 'Sign out');
    await sees(page, 'Teacher sign-in');
    await page.goto(onClassroom(server.signInUrl));
    await sees(page, 'has been used already');
    await signIn(page, 'mr okafor', 'a mistyped one');
    await sees(page, 'The name or the password is wrong');
    await expectUsable(page);
    await signIn(page, 'mr okafor', PASSWORD);
    await page.getByRole('link', { name: 'Account' }).waitFor();
    expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('MAIN');
  });

  test('a colleague is invited, joins on a small phone, is given a new password and is removed', async () => {
    const name = '<b>Ana</b> Wolfeschlegelsteinhausenbergerdorff';
    const first = await open(onClassroom(server.signInUrl), NARROW);
    await toAccount(first);
    await first.getByLabel('Who is the invitation for?').fill('Ana from maths');
    await press(first, 'Make an invitation link');
    const invitation = onClassroom(await takeSecret(first));
    await sees(first, 'not yet joined');

    const ana = await open(invitation, NARROW);
    await ana.getByLabel('Your name').fill('First Teacher');
    await ana.getByLabel('New password').fill(PASSWORD);
    await press(ana, 'Create my account');
    await sees(ana, 'Another teacher has that name');
    await expectUsable(ana);
    await ana.getByLabel('Your name').fill(name);
    await press(ana, 'Create my account');
    await toAccount(ana);
    await sees(ana, 'Keys for scripts');
    expect(await ana.getByRole('heading', { name: 'Colleagues' }).count()).toBe(0);
    await ana.goto(invitation);
    await sees(ana, 'This link did not work');

    await first.reload();
    await sees(first, name);
    await expectUsable(first);
    await press(first, 'Reset password');
    await ana.goto(onClassroom(await takeSecret(first)));
    await sees(ana, `A new password for ${name}`);
    await ana.getByLabel('New password').fill('a better password');
    await ana.keyboard.press('Enter');
    await ana.waitForURL('**/host');

    await press(first, 'Remove');
    await expectUsable(first);
    await press(first, 'Remove and delete everything');
    await first.getByRole('listitem').waitFor({ state: 'detached' });
    await ana.reload();
    await sees(ana, 'Teacher sign-in');
    await expectUsable(ana);
  });

  test('a link is tried again after a network fault, and hands nothing typed to the next', async () => {
    const page = await open(null, LAPTOP);
    await page.route('**/api/account/link', (route) => route.abort(), { times: 1 });
    await page.goto(await invitationTo(server));
    await press(page, 'Refresh');
    await page.getByLabel('New password').fill(PASSWORD);
    const next = await invitationTo(server);
    await page.goto(next);
    await page.waitForFunction(
      () => document.querySelector<HTMLInputElement>('[type=password]')?.value === '',
    );
    await page.goto(next.slice(0, -3));
    await sees(page, 'was not copied whole');
  });

  test('a refusal from before the sign-in does not undo it', async () => {
    await addColleague(server, 'Ana');
    const page = await open(null, LAPTOP);
    const refuse = await openWithLateRefusal(page, `${server.url}/host/classes`);
    await signIn(page, 'Ana', PASSWORD);
    await page.getByRole('link', { name: 'Account' }).waitFor();
    await refuse();
    await toAccount(page);
    await sees(page, 'Keys for scripts');
  });

  test('an invitation keeps what was typed before the page knew that nobody is signed in', async () => {
    const page = await open(null, LAPTOP);
    const refuse = await openWithLateRefusal(page, await invitationTo(server));
    await page.getByLabel('Your name').fill('Ana');
    await refuse();
    await page.getByRole('link', { name: 'Account' }).waitFor({ state: 'detached' });
    expect(await page.getByLabel('Your name').inputValue()).toBe('Ana');
  });
});
