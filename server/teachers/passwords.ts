import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Stored {
  cost: { N: number; r: number; p: number };
  salt: string;
  hash: string;
}

/** 32 MB, three times over. Each hash records its cost, so a later release can raise this. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const HASH_BYTES = 32;

/** Runs in Node's thread pool, so that no race waits for it. */
function derive(password: string, salt: string, cost: Stored['cost']): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accent.
    scrypt(password.normalize('NFKC'), salt, HASH_BYTES, options, (error, hash) => {
      if (error) reject(error);
      else resolve(hash);
    });
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const hash = (await derive(password, salt, COST)).toString('base64url');
  return JSON.stringify({ cost: COST, salt, hash } satisfies Stored);
}

/** Takes as long without a hash as with one, so that its time gives no teacher's name away. */
export async function isPassword(password: string, stored?: string | null): Promise<boolean> {
  if (!stored) return hashPassword(password).then(() => false);
  const { cost, salt, hash } = JSON.parse(stored) as Stored;
  return timingSafeEqual(await derive(password, salt, cost), Buffer.from(hash, 'base64url'));
}
