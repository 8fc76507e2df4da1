// Each provider's keys: from the environment where it has them, otherwise from the settings page.
import { eq } from 'drizzle-orm';
import { type SocialProvider, socialProvider } from '../../../contract/calls/users.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { settings } from '../../platform/db/schema/accounts.ts';
import { invalidField } from '../../platform/http/errors.ts';
import { seal, unseal } from '../../platform/secrets.ts';

export interface ProviderKeys {
  clientId: string;
  /** Undefined where it was sealed under another secret, as in a backup from another computer. */
  clientSecret: string | undefined;
}

const SIGNUP = 'social:signup';
const rowOf = (id: SocialProvider) => `social:${id}`;

async function read<Value>(db: Db, key: string) {
  const [row] = await db.select().from(settings).where(eq(settings.key, key));
  return row?.value as Value | undefined;
}

async function write(db: Db, key: string, value: object): Promise<void> {
  await db.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } });
}

export async function readKeys({ db, config }: Context, id: SocialProvider): Promise<ProviderKeys | undefined> {
  const fromEnvironment = config.social.providers[id].keys;
  if (fromEnvironment) return fromEnvironment;
  const stored = await read<{ clientId: string; sealedSecret: string }>(db, rowOf(id));
  return stored && { clientId: stored.clientId, clientSecret: await unseal(config, stored.sealedSecret) };
}

/** A secret belongs to its id, so the stored one is kept only while the id stays. */
export async function saveKeys(ctx: Context, id: SocialProvider, clientId: string, newSecret: string): Promise<void> {
  const stored = await readKeys(ctx, id);
  const secret = newSecret || (stored?.clientId === clientId && stored.clientSecret);
  if (!secret) throw invalidField([], 'Client Secret을 입력해주세요.');
  await write(ctx.db, rowOf(id), { clientId, sealedSecret: await seal(ctx.config, secret) });
}

export async function removeKeys(db: Db, id: SocialProvider): Promise<void> {
  await db.delete(settings).where(eq(settings.key, rowOf(id)));
}

export async function configuredProviders(ctx: Context): Promise<SocialProvider[]> {
  const keys = await Promise.all(socialProvider.options.map((id) => readKeys(ctx, id)));
  return socialProvider.options.filter((_, index) => keys[index]?.clientSecret);
}

/** Whether a social login with no invite makes a new student. */
export const allowsSignup = async ({ db, config }: Context) =>
  config.social.signup ?? (await read<{ allowed: boolean }>(db, SIGNUP))?.allowed ?? true;

export const saveSignup = (db: Db, allowed: boolean) => write(db, SIGNUP, { allowed });
