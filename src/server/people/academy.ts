import { eq } from 'drizzle-orm';
import type { Academy } from '../../contract/calls/site.ts';
import type { Db } from '../platform/db/database.ts';
import { settings } from '../platform/db/schema/accounts.ts';

const KEY = 'academy';

const UNSET: Academy = { name: '', contact: '', contact_url: '', privacy_officer: '', retention: '' };

export async function readAcademy(db: Db): Promise<Academy> {
  const [row] = await db.select().from(settings).where(eq(settings.key, KEY));
  return { ...UNSET, ...(row?.value as Partial<Academy> | undefined) };
}

export async function saveAcademy(db: Db, value: Academy): Promise<void> {
  await db.insert(settings).values({ key: KEY, value }).onConflictDoUpdate({ target: settings.key, set: { value } });
}
