import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { startCluster, type TestCluster } from '../support/cluster.js';
import { describeNginx } from '../support/nginx.js';
import { findNumber } from '../support/play.js';
import { describePostgres, startPostgres, type Postgres } from '../support/postgres.js';
import { siteAt } from '../support/site.js';
import { cookieJar, QUIZ } from '../support/teachers.js';

let postgres: Postgres;
let cluster: TestCluster;

function suite() {
  beforeAll(async () => {
    postgres = await startPostgres(['fsync=off']);
    cluster = await startCluster(await postgres.newDatabase());
  });
  afterEach(() => cluster.disconnect());
  afterAll(async () => {
    await cluster.stop();
    await postgres.stop();
  });

  test('a race on either node runs over WebSocket, long-polling and an upgrade', async () => {
    const owners = new Set();
    while (owners.size < 2) {
      const room = await cluster.openRoom();
      owners.add(await cluster.ownerOf(room.code));
      const ways = [['websocket'], ['polling'], ['polling', 'websocket']] as any[];
      const players = await Promise.all(
        [...ways, ...ways].map((transports, index) => room.join(`Pupil ${index}`, { transports })),
      );
      await room.start('number');
      expect(new Set(await Promise.all(players.map(findNumber))).size).toBe(1);
      const [round] = (await room.results()).rounds;
      expect(round.players.map(({ finished }: any) => finished)).toEqual(players.map(() => true));
    }
    expect(cluster.nginx.log()).not.toContain('temporarily disabled');
  });

  test('each node serves what was made through the other: session, quiz, image, room and results', async () => {
    const sites = cluster.nodes.map((node) => siteAt(`${node.url}/race`));
    const browser = cookieJar(cluster);
    await browser.api('GET', cluster.nodes[0].signInUrl());
    const image = { src: 'data:image/png;base64,AAAA', alt: 'A stack' };
    const quiz = { ...QUIZ, questions: [{ ...QUIZ.questions[0], image }] };
    const quizId = (await browser.api('POST', '/api/quizzes', quiz)).body.id;
    const room = await cluster.openRoom();
    const player = await room.join('Sam');

    for (const [index, site] of sites.entries()) {
      const command = (body: object) => site.api('POST', `/api/rooms/${room.id}/commands`, body);
      const start = { type: 'start', game: 'quiz', settings: { quizId }, countdown: 0 };
      expect((await command(start)).status).toBe(204);
      expect((await command(start)).body.error.code).toBe('wrong-phase');
      const { me } = await player.until(({ round }) => round === index + 1);
      const picture = await site.api('GET', `/${me!.play.question.image.src}`, undefined, null);
      expect(picture.body).toEqual(Buffer.from('AAAA', 'base64'));
      await player.move({ step: 0, answer: 'stack' });
      await player.until(({ phase }) => phase === 'results');
    }

    const rooms = ['', '/results.json', '/results.csv', '/report'];
    const paths = [`/api/quizzes/${quizId}`, `/api/join/${room.code}`, '/api/account'];
    paths.push(
      `/api/join/${room.code}/names`,
      ...rooms.map((end) => `/api/rooms/${room.id}${end}`),
    );
    for (const path of paths) {
      const [one, other] = await Promise.all(
        sites.map((site) => cookieJar(site, { cookie: browser.cookie() }).api('GET', path)),
      );
      expect([path, one.status, one.body]).toEqual([path, 200, other.body]);
    }
  });
}

describePostgres('a cluster', () => describeNginx('behind a round-robin nginx', suite));
