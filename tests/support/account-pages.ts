import type { Locator, Page } from 'playwright-core';
import type { TestServer } from './server.js';

export const sees = (page: Page, text: string) => page.getByText(text).waitFor();
export const toAccount = (page: Page) => page.getByRole('link', { name: 'Account' }).click();

export async function signIn(within: Page | Locator, name: string, password: string) {
  await within.getByLabel('Your name').fill(name);
  await within.getByLabel('Password').fill(password);
  await within.getByLabel('Password').press('Enter');
}

export async function invitationTo(server: TestServer) {
  const { hash } = new URL((await server.api('POST', '/api/invitations')).body.url);
  return `${server.url}/host/account/invite${hash}`;
}
