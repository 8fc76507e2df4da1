import { and, desc, eq, sql } from 'drizzle-orm';
import { bankComments } from '../../platform/db/schema/desk.ts';
import { matches, theRow, toPage } from '../../platform/db/sql.ts';
import { found } from '../../platform/http/errors.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { bankRow } from './bank.ts';

const NOT_FOUND = '코멘트를 찾을 수 없습니다.';

const view = {
  id: bankComments.id,
  text: bankComments.text,
  kind: bankComments.kind,
  use_count: bankComments.useCount,
};

export const commentHandlers = defineHandlers({
  'GET /comments': async ({ query }, { db }) => {
    const hasEveryWord = and(...(query.search ?? '').split(/\s+/).map((word) => matches(word, bankComments.text)));
    const items = await db
      .select(view)
      .from(bankComments)
      .where(hasEveryWord)
      .orderBy(desc(bankComments.useCount), bankComments.id)
      .limit(query.limit)
      .offset(query.skip);
    return toPage(items, await db.$count(bankComments, hasEveryWord), query);
  },

  'POST /comments': async ({ body }, { db }) =>
    theRow(
      await db
        .insert(bankComments)
        .values({ ...bankRow(body.kind, body.text), useCount: body.use_count })
        // Changes nothing, but returns the row that is there.
        .onConflictDoUpdate({ target: bankComments.hash, set: { kind: body.kind } })
        .returning(view),
    ),

  'POST /comments/:id/use': async ({ params }, { db }) => {
    const [row] = await db
      .update(bankComments)
      .set({ useCount: sql`${bankComments.useCount} + 1` })
      .where(eq(bankComments.id, params.id))
      .returning(view);
    return found(row, NOT_FOUND);
  },

  'DELETE /comments/:id': async ({ params }, { db }) => {
    const [row] = await db.delete(bankComments).where(eq(bankComments.id, params.id)).returning(view);
    found(row, NOT_FOUND);
  },
});
