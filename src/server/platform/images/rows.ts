import { and, inArray, sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { images } from '../db/schema/images.ts';

/** Also locks a row that was there, which keeps `deleteUnnamedRows` away from it until the transaction ends. */
export const addImageRow = (tx: Db, hash: string, bytes: Uint8Array | null) =>
  tx
    .insert(images)
    .values({ hash, bytes })
    .onConflictDoUpdate({ target: images.hash, set: { bytes: sql`coalesce(${images.bytes}, excluded.bytes)` } });

/** Asked of the database, so that a new table that names images needs nothing but its foreign key. */
async function namedByNoRow(db: Db) {
  const { rows } = await db.execute<{ relation: string; name: string }>(sql`
    select conrelid::regclass::text as relation, quote_ident(attname) as name
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confrelid = 'public.images'::regclass`);
  return and(
    ...rows.map(({ relation, name }) =>
      sql.raw(`not exists (select from ${relation} r where r.${name} = images.hash)`),
    ),
  );
}

/** Gives their hashes. */
export const deleteUnnamedRows = (db: Db): Promise<string[]> =>
  db.transaction(async (tx) => {
    const isUnnamed = await namedByNoRow(tx);
    const locked = await tx
      .select({ hash: images.hash })
      .from(images)
      .where(isUnnamed)
      .for('update', { skipLocked: true });
    if (locked.length === 0) return [];
    // Asked again under the lock: a row that names one may have been committed since the first statement began.
    const deleted = await tx
      .delete(images)
      .where(and(isOneOf(locked.map(({ hash }) => hash)), isUnnamed))
      .returning({ hash: images.hash });
    return deleted.map(({ hash }) => hash);
  });

/** With one parameter, however many they are. */
export const isOneOf = (hashes: string[]) =>
  inArray(images.hash, sql`(select unnest(string_to_array(${hashes.join()}, ',')))`);
