import { setTimeout as pause } from 'node:timers/promises';

/** Only a guard against hangs. It is below Jest's own, which cannot say what was waited for. */
export const PATIENCE_MS = 90_000;

/** Gives up on a wait that hangs, with the line that began it. */
export function patiently<T>(wait: Promise<T>): Promise<T> {
  const hang = new Error(`Still waiting after ${PATIENCE_MS / 1000} s.`);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, hang).unref();
    void wait.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Keeps asking about something that cannot be listened to, until it is so. */
export async function untilSo(isSo: () => Promise<boolean>, everyMs: number) {
  const end = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (performance.now() > end) throw new Error(`Still not so after ${PATIENCE_MS / 1000} s.`);
    await pause(everyMs);
  }
}
