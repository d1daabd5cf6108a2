import { startNginx } from './nginx.js';
import { freePort, serverProcess } from './process.js';
import { siteAt } from './site.js';

/** Two real nodes, started at the same moment on one database, behind deploy/nginx-cluster.conf. */
export async function startCluster(databaseUrl: string) {
  const port = await freePort();
  const publicUrl = `http://127.0.0.1:${port}/race`;
  const flags = ['--database-url', databaseUrl, '--public-url', publicUrl];
  const starts = await Promise.allSettled(
    [1, 2].map(() => serverProcess({ flags: [...flags, '--trust-proxy', '127.0.0.1'] })),
  );
  const nodes = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));
  const stopNodes = () => Promise.all(nodes.map((node) => node.stop()));
  const failed = starts.find((start) => start.status === 'rejected');
  if (failed) {
    await stopNodes();
    throw failed.reason;
  }
  const ports = nodes.map((node) => node.port);
  const nginx = await startNginx({ port, nodes: ports, cluster: true });
  const site = siteAt(nginx.url);

  return {
    ...site,
    nodes,
    nginx,
    /** The process that serves a room, by the name in its socket path. */
    async ownerOf(code: string) {
      const id = (await site.api('GET', `/api/join/${code}`)).body.socketPath.split('/').at(-1);
      return nodes.find((node) => node.current().stderr.includes(`"node":"${id}"`))!;
    },
    async stop() {
      site.disconnect();
      await Promise.all([nginx.stop(), stopNodes()]);
    },
  };
}

export type TestCluster = Awaited<ReturnType<typeof startCluster>>;
