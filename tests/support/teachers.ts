import type { siteAt } from './site.js';

type Site = Pick<ReturnType<typeof siteAt>, 'url' | 'api'>;

export const PASSWORD = 'chalk and cheese';

export const QUIZ = {
  format: 1,
  title: 'Week 3',
  questions: [{ kind: 'text', prompt: 'Last in, first out?', accept: ['stack'] }],
};

export const secretOf = (link: string) => new URL(link).hash.slice(1);

/** Calls routes with the cookies that it has been given, and no key. */
export function cookieJar({ url }: Site, headers: Record<string, string> = {}) {
  const cookies = new Map<string, string>();
  const cookie = () => [...cookies.values()].join('; ');
  async function api(method: string, path: string, body?: unknown) {
    const response = await fetch(path.startsWith('/') ? url + path : path, {
      method,
      headers: { cookie: cookie(), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
      redirect: 'manual',
    });
    for (const line of response.headers.getSetCookie()) {
      cookies.set(line.split('=')[0]!, line.split(';')[0]!);
    }
    const isJson = response.headers.get('content-type')?.includes('json');
    const answer: any = await (isJson ? response.json() : response.text());
    return { status: response.status, headers: response.headers, body: answer };
  }
  return { api, cookie };
}

/** A teacher whom the first has invited: signed in, and with a key. */
export async function addColleague(site: Site, name: string) {
  const secret = secretOf((await site.api('POST', '/api/invitations')).body.url);
  const jar = cookieJar(site);
  const { id } = (await jar.api('POST', '/api/teachers', { secret, name, password: PASSWORD }))
    .body;
  const { key } = (await jar.api('POST', '/api/keys')).body;
  return { ...jar, id: id as string, key: key as string };
}
