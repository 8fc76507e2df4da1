// The academy's settings: one row of `settings`.
import { eq } from 'drizzle-orm';
import type { Academy, AcademySettings } from '../../contract/calls/academy.ts';
import type { BasedOn } from '../../contract/revisions.ts';
import { DEFAULT_BASE_SCORE } from '../../contract/scores.ts';
import type { Db } from '../platform/db/database.ts';
import { settings } from '../platform/db/schema/accounts.ts';
import { type Author, revise, type Versioned } from '../platform/revisions.ts';

const KEY = 'academy';

const UNSET = {
  name: '',
  contact: '',
  contact_url: '',
  privacy_officer: '',
  retention: '',
  default_base_score: DEFAULT_BASE_SCORE,
};

const ownRow = (db: Db) => db.select().from(settings).where(eq(settings.key, KEY));

function recordOf([row]: (typeof settings.$inferSelect)[]): Versioned<AcademySettings> {
  const { default_base_score, ...academy } = { ...UNSET, ...(row?.value as Partial<typeof UNSET> | undefined) };
  return { kind: 'settings', id: KEY, version: row?.version ?? 0, value: { academy, default_base_score } };
}

export const readSettings = async (db: Db) => recordOf(await ownRow(db));

export const readAcademy = async (db: Db) => (await readSettings(db)).value.academy;

export const defaultBaseScore = async (db: Db) => (await readSettings(db)).value.default_base_score;

export function changeSettings(db: Db, change: Partial<AcademySettings> & BasedOn, author: Author) {
  return db.transaction(async (tx) => {
    await tx.insert(settings).values({ key: KEY, value: {} }).onConflictDoNothing();
    const { value, version } = await revise(tx, recordOf(await ownRow(tx).for('update')), {
      ...author,
      basedOn: change,
      edit: (seen) => ({
        academy: change.academy ?? seen.academy,
        default_base_score: change.default_base_score ?? seen.default_base_score,
      }),
    });
    const stored = { ...value.academy, default_base_score: value.default_base_score };
    await tx.update(settings).set({ value: stored, version }).where(eq(settings.key, KEY));
    return { ...value, version };
  });
}

/** For setting an academy up, before anyone is logged in. */
export async function saveAcademy(db: Db, academy: Academy, at = new Date()): Promise<void> {
  await changeSettings(db, { academy }, { by: null, at });
}
