const NETWORK_CODES = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;

/** PostgreSQL's own: a failed connection, a shutdown, a cancelled statement, too many clients, a lock held too long. */
const SERVER_CODES = /^(08...|57...|53300|55P03)$/;

/** node-postgres gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|Client .* not queryable)/;

/** Whether a statement failed for want of a database, so that the same one may succeed later. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', severity, syscall } = error as NodeJS.ErrnoException & { severity?: string };
  // A stopped server takes its Unix socket with it.
  if (severity === 'FATAL' || syscall === 'connect') return true;
  if (NETWORK_CODES.test(code) || SERVER_CODES.test(code) || DRIVER_MESSAGES.test(error.message)) return true;
  return isDatabaseOutage(error.cause);
}
