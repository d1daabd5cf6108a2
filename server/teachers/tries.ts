import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { nameKey } from '../../shared/room/names.js';
import { hashSecret } from '../secrets.js';
import type { Store } from '../store/store.js';
import { isPassword } from './passwords.js';

export const TRIES_MINUTES = 15;

const duration = TRIES_MINUTES * 60;
/** A whole staff room may share one address, and mistype on one morning. */
const FROM_ADDRESS = { points: 200, duration };
const AT_NAME = { points: 10, duration };
const FROM_KNOWN = { points: 10, duration };

type Verdict = 'right' | 'wrong' | 'too-many';

type Count = [limiter: RateLimiterAbstract, key: string];

/**
 * Checks passwords, and limits wrong ones. Pupils share their teacher's address and know the name,
 * so a browser that the teacher has used has tries of its own, which no prank elsewhere uses up.
 */
export class Tries {
  private readonly fromAddress: RateLimiterAbstract;
  private readonly atName: RateLimiterAbstract;
  private readonly fromKnown: RateLimiterAbstract;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(store: Pick<Store, 'limiter'>) {
    this.fromAddress = store.limiter('passwords-by-address', FROM_ADDRESS);
    this.atName = store.limiter('passwords-by-name', AT_NAME);
    this.fromKnown = store.limiter('passwords-by-browser', FROM_KNOWN);
  }

  /** `secret` is what shows the browser to be the teacher's. */
  byKnown(secret: string, password: string, hash?: string | null): Promise<Verdict> {
    return this.counted([[this.fromKnown, hashSecret(secret)]], () => isPassword(password, hash));
  }

  byStranger(
    { name, address }: { name: string; address: string },
    password: string,
    hash?: string | null,
  ): Promise<Verdict> {
    const counts: Count[] = [
      [this.fromAddress, address],
      [this.atName, hashSecret(nameKey(name))],
    ];
    return this.counted(counts, () => {
      // One at a time: a flood would fill the thread pool, which also reads the pages' files.
      const checked = this.queue.then(() => isPassword(password, hash));
      this.queue = checked.catch(() => undefined);
      return checked;
    });
  }

  /** A try is counted first and given back if right, so that many at once gain nothing. */
  private async counted(counts: Count[], check: () => Promise<boolean>): Promise<Verdict> {
    for (const [limiter, key] of counts) {
      if ((await limiter.penalty(key)).consumedPoints > limiter.points) return 'too-many';
    }
    if (!(await check())) return 'wrong';
    await Promise.all(counts.map(([limiter, key]) => limiter.reward(key)));
    return 'right';
  }
}
