import { setTimeout as pause } from 'node:timers/promises';
import type { ServerProcess } from '../support/process.js';

/** Resolves once a metric has this value. Metrics cannot be listened to, so it keeps asking. */
export async function untilMetric(server: ServerProcess, name: string, value: number) {
  const reached = async () =>
    String((await server.api('GET', '/metrics')).body).includes(`\n${name} ${value}\n`);
  while (!(await reached())) await pause(200);
}
