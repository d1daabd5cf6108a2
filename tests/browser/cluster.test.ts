import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { describeBrowser, joinAs, PROJECTOR } from '../support/browser.js';
import { enter, see, sumOn } from '../support/classroom.js';
import { startCluster, type TestCluster } from '../support/cluster.js';
import { describeNginx } from '../support/nginx.js';
import { describePostgres, startPostgres, type Postgres } from '../support/postgres.js';

describePostgres('over PostgreSQL', () =>
  describeNginx('behind nginx', () =>
    describeBrowser('two nodes', (open) => {
      let postgres: Postgres;
      let cluster: TestCluster;
      beforeAll(async () => {
        postgres = await startPostgres();
        cluster = await startCluster(await postgres.newDatabase());
      });
      afterAll(async () => {
        await cluster.stop();
        await postgres.stop();
      });

      test('an answer typed as the node dies counts once, and the race goes on to its podium', async () => {
        const room = await cluster.openRoom();
        const phone = await joinAs(await open(room.joinUrl), 'Sam');
        const projector = await open(
          `${cluster.url}/screen/${room.code}#${room.screenKey}`,
          PROJECTOR,
        );
        await room.start('arithmetic', { settings: { questions: 3 } });
        await enter(phone, (await sumOn(phone, 1)).answer);
        const second = await sumOn(phone, 2);

        await (await cluster.ownerOf(room.code)).kill();
        await enter(phone, second.answer);
        await enter(phone, (await sumOn(phone, 3)).answer);

        await projector.locator('.podium').getByText('Sam').waitFor();
        await see(phone, '30 points');
        expect((await room.results()).players).toMatchObject([{ name: 'Sam', points: 30 }]);
      });
    }),
  ),
);
