import { isIPv6 } from 'node:net';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { tooManyRequests } from '../platform/http/errors.ts';
import { countUse, forgetExpiredUses, forgetUses, forgetUsesUnder, refundUse } from '../platform/throttle.ts';
import { sha256 } from '../platform/tokens.ts';
import { takingTurns } from '../platform/turns.ts';

/** Wrong passwords allowed in one window. */
export const GUESS_LIMITS = {
  windowSeconds: 15 * 60,
  perUsernameAtAddress: 10,
  /** Ten times the above, so that it takes ten addresses to lock someone else out. */
  perUsername: 100,
  /** Past this, each username gets one try from the address: a classmate's guessing never shuts out a right password. */
  perAddress: 500,
} as const;

/** One IPv6 subscriber holds a whole /64, which therefore counts as one address. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** Hashed, since people type their password into the username box. */
const usernameKey = (username: string) => `login:username:${sha256(username)}`;

function keysOf(username: string, address: string) {
  const network = sha256(networkOf(address));
  return {
    pair: `${usernameKey(username)}:${network}`,
    username: usernameKey(username),
    address: `login:address:${network}`,
  };
}

function refusal(secondsLeft: number) {
  const minutes = Math.ceil(secondsLeft / 60);
  return tooManyRequests(`비밀번호를 여러 번 잘못 입력했습니다. ${minutes}분 뒤에 다시 시도해주세요.`, secondsLeft);
}

interface Guesser {
  username: string;
  address: string;
}

/**
 * A try is counted before it is checked, so that tries sent together cannot outrun the limit,
 * and is taken back if it was right or was refused.
 */
async function countedCheck({ db, now }: Context, guesser: Guesser, check: () => Promise<boolean>): Promise<boolean> {
  const keys = keysOf(guesser.username, guesser.address);
  const tries = await db.transaction(async (tx) => {
    const count = (key: string) => countUse(tx, key, GUESS_LIMITS.windowSeconds, now());
    const pair = await count(keys.pair);
    if (pair.count > GUESS_LIMITS.perUsernameAtAddress) throw refusal(pair.secondsLeft);
    const username = await count(keys.username);
    if (username.count > GUESS_LIMITS.perUsername) throw refusal(username.secondsLeft);
    const address = await count(keys.address);
    if (address.count > GUESS_LIMITS.perAddress && pair.count > 1) {
      throw refusal(Math.min(address.secondsLeft, pair.secondsLeft));
    }
    return pair.count;
  });

  const isRight = await check();
  if (isRight) {
    await forgetUses(db, keys.pair);
    await refundUse(db, keys.username);
    // Also refund this user's earlier typos, or a large class's typos would add up to the address's limit.
    for (let left = tries; left > 0; left -= 1) await refundUse(db, keys.address);
  }
  await forgetExpiredUses(db, now());
  return isRight;
}

/**
 * Logins from one address are checked a few at a time. Otherwise a class that logs in together would pass `perAddress`
 * before its right passwords were taken off the count, and would use up the database connections.
 */
const waitToCheck = takingTurns({
  atOnce: 4,
  mostWaiting: 5_000,
  refusal: () => tooManyRequests('로그인 요청이 너무 많습니다. 잠시 후 다시 시도해주세요.', 30),
});

/** Runs a password check unless there have been too many wrong ones. */
export async function limitGuesses(ctx: Context, guesser: Guesser, check: () => Promise<boolean>): Promise<boolean> {
  const endTurn = await waitToCheck(networkOf(guesser.address));
  return countedCheck(ctx, guesser, check).finally(endTurn);
}

/** Guesses at an old password say nothing about a new one, so setting it lets a locked-out user in. */
export const forgetGuesses = (db: Db, username: string) => forgetUsesUnder(db, usernameKey(username));
