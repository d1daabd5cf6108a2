import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { MAX_ISSUED } from '../../../shared/account/limits.js';
import { testServer, type TestServer } from '../../support/server.js';
import { addColleague, cookieJar, PASSWORD, QUIZ, secretOf } from '../../support/teachers.js';

let server: TestServer;
beforeEach(async () => {
  server = await testServer();
});
afterEach(() => server.stop());

async function invite(label = '') {
  const { id, url } = (await server.api('POST', '/api/invitations', { label })).body;
  return { id, secret: secretOf(url) };
}

const accept = (secret: string, name: string) =>
  cookieJar(server).api('POST', '/api/teachers', { secret, name, password: PASSWORD });

describe('an invitation', () => {
  test('makes one teacher, even when two accept it at once', async () => {
    const { secret } = await invite();
    const both = await Promise.all([accept(secret, 'Ana'), accept(secret, 'Ben')]);
    expect(both.map(({ status }) => status).sort()).toEqual([201, 410]);
    expect((await server.api('GET', '/api/teachers')).body.teachers).toHaveLength(1);
    expect((await server.api('GET', '/api/invitations')).body.invitations).toEqual([]);
  });

  test('is not used up by a name that is taken', async () => {
    const { secret } = await invite();
    expect((await accept(secret, 'first TEACHER')).body.error.code).toBe('name-taken');
    expect((await accept(secret, 'Ana')).status).toBe(201);
  });

  test('is no good once revoked, or after seven days', async () => {
    const [revoked, old] = [await invite(), await invite()];
    await server.api('DELETE', `/api/invitations/${revoked.id}`);
    expect((await accept(revoked.secret, 'Ana')).status).toBe(410);
    server.skipDays(7);
    expect((await accept(old.secret, 'Ana')).status).toBe(410);
  });

  test('is neither a key nor a way to reset a password', async () => {
    const { secret } = await invite();
    expect((await server.api('GET', '/api/rooms', undefined, secret)).status).toBe(401);
    const reset = { secret, password: PASSWORD };
    expect((await server.api('POST', '/api/account/reset', reset, null)).status).toBe(410);
  });
});

describe('a colleague', () => {
  test('has rooms and quizzes of their own, and can be given a copy of a quiz', async () => {
    const ana = await addColleague(server, 'Ana');
    const titles = async (kind: string) =>
      (await ana.api('GET', `/api/${kind}`)).body[kind].map(({ title }) => title);
    await server.api('POST', '/api/rooms', { title: 'Not hers' });
    await ana.api('POST', '/api/rooms', { title: 'Hers' });
    const { id } = (await server.api('POST', '/api/quizzes', QUIZ)).body;
    expect(await titles('rooms')).toEqual(['Hers']);
    expect(await titles('quizzes')).not.toContain(QUIZ.title);

    const room = await server.openRoom({}, ana.key);
    await expect(room.start('quiz', { settings: { quizId: id } })).rejects.toThrow('quiz');

    await server.api('POST', `/api/quizzes/${id}/copies`, { teacherId: ana.id });
    await server.api('DELETE', `/api/quizzes/${id}`);
    expect(await titles('quizzes')).toContain(QUIZ.title);
  });

  test("can change their name, but not to another teacher's", async () => {
    const ana = await addColleague(server, 'Ana');
    expect((await ana.api('PATCH', '/api/account', { name: 'first teacher' })).status).toBe(409);
    await ana.api('PATCH', '/api/account', { name: 'ANA' });
    expect((await ana.api('GET', '/api/account')).body.name).toBe('ANA');
  });

  test('who lost their password sets another by the newest link, once, which ends their sessions and keys', async () => {
    const ana = await addColleague(server, 'Ana');
    const link = async () =>
      secretOf((await server.api('POST', `/api/teachers/${ana.id}/reset`)).body.url);
    const [older, newer] = [await link(), await link()];
    const jar = cookieJar(server);
    const reset = async (secret: string) =>
      (await jar.api('POST', '/api/account/reset', { secret, password: 'a new password' })).status;
    expect([await reset(older), await reset(newer), await reset(newer)]).toEqual([410, 204, 410]);
    expect((await jar.api('GET', '/api/account')).body.name).toBe('Ana');
    expect((await ana.api('GET', '/api/account')).status).toBe(401);
    expect((await server.api('GET', '/api/account', undefined, ana.key)).status).toBe(401);
  });

  test('who is removed loses their session, keys and rooms', async () => {
    const ana = await addColleague(server, 'Ana');
    const room = await server.openRoom({}, ana.key);
    await room.join('Sam');
    expect((await server.api('DELETE', `/api/teachers/${ana.id}`)).status).toBe(204);
    expect((await ana.api('GET', '/api/rooms')).status).toBe(401);
    expect((await server.api('GET', '/api/rooms', undefined, ana.key)).status).toBe(401);
    expect((await server.api('GET', `/api/join/${room.code}`)).status).toBe(404);
  });

  test('is never the first teacher, who cannot be removed', async () => {
    const { id } = (await server.api('GET', '/api/account')).body;
    expect((await server.api('DELETE', `/api/teachers/${id}`)).status).toBe(404);
  });
});

describe('a key', () => {
  test('is shown once, and stops working when revoked, on an open socket too', async () => {
    const { id, key } = (await server.api('POST', '/api/keys', { label: 'Timetable' })).body;
    expect((await server.api('GET', '/api/keys')).body.keys).toEqual([
      { id, label: 'Timetable', createdAt: expect.any(String) },
    ]);
    expect((await server.api('GET', '/api/rooms', undefined, id)).status).toBe(401);
    const room = await server.openRoom({}, key);

    await server.api('DELETE', `/api/keys/${id}`);
    expect((await server.api('GET', '/api/rooms', undefined, key)).status).toBe(401);
    await expect(room.start('number')).rejects.toThrow('Sign in');
  });

  test('past the hundredth is refused, with the limit named', async () => {
    for (let made = 0; made < MAX_ISSUED; made++) {
      expect((await server.api('POST', '/api/keys')).status).toBe(201);
    }
    expect((await server.api('POST', '/api/keys')).body.error.message).toContain('100 keys');
  });
});
