// Counts the SQL statements that servers in this process send for a request, leaving out those of their timers and jobs.
import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import { NoopLogger } from 'drizzle-orm';

const inRequest = new AsyncLocalStorage<boolean>();
let sent = 0;

subscribe('http.server.request.start', () => inRequest.enterWith(true));
// Drizzle hands every statement to this logger, on either database.
NoopLogger.prototype.logQuery = () => {
  if (inRequest.getStore()) sent += 1;
};

/** One request at a time. */
export async function countStatements<Result>(request: () => Promise<Result>) {
  const before = sent;
  const result = await request();
  if (sent === before) throw new Error('No statement was seen, so the count is not working.');
  return { result, statements: sent - before };
}
