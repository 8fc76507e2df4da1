import { sql } from 'drizzle-orm';
import { type Rank, type Ranked, rankOf } from '../../contract/by-role.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import type { Viewer } from './policy.ts';

/**
 * A prepared statement for each rank, since the policy gives each its own SQL. Run it with `actorId`. These are the
 * reads of the results page, which a whole class opens at once.
 */
export function preparedForViewer<Statement>(
  name: string,
  build: (db: Db, viewer: Viewer) => { prepare(name: string): Statement },
) {
  const statements = new Map<Rank, (db: Db) => Statement>();
  return (db: Db, { role, staff_level }: Ranked): Statement => {
    const viewer = { role, staff_level, id: sql.placeholder('actorId') };
    const rank = rankOf(viewer);
    const statement = statements.get(rank) ?? prepared(`${name}-for-${rank}`, (db) => build(db, viewer));
    statements.set(rank, statement);
    return statement(db);
  };
}
