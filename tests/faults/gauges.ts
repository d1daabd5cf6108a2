import { untilSo } from '../support/patience.js';
import type { ServerProcess } from '../support/process.js';

/** Resolves once a metric has this value. */
export async function untilMetric(server: ServerProcess, name: string, value: number) {
  const reached = async () =>
    String((await server.api('GET', '/metrics')).body).includes(`\n${name} ${value}\n`);
  await untilSo(reached, 200);
}
