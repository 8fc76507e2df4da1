import { sql } from 'drizzle-orm';
import type { Role } from '../../contract/calls/users.ts';
import type { Db } from '../platform/db/database.ts';
import { prepared } from '../platform/db/prepared.ts';
import type { Viewer } from './policy.ts';

/**
 * A prepared statement for each role, since the policy gives each its own SQL. Run it with `actorId`. These are the
 * reads of the results page, which a whole class opens at once.
 */
export function preparedForViewer<Statement>(
  name: string,
  build: (db: Db, viewer: Viewer) => { prepare(name: string): Statement },
) {
  const statements = new Map<Role, (db: Db) => Statement>();
  return (db: Db, { role }: { role: Role }): Statement => {
    const viewer = { role, id: sql.placeholder('actorId') };
    const statement = statements.get(role) ?? prepared(`${name}-for-${role}`, (db) => build(db, viewer));
    statements.set(role, statement);
    return statement(db);
  };
}
