import type { Socket } from 'node:net';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import type { BeforeMigrating, Database, Db } from './database.ts';
import { migrate } from './migrate.ts';
import { CONNECT_TIMEOUT_MS, IN_USE_LOCK, MIGRATION_LOCK, withPostgres } from './postgres-session.ts';

/** Far beyond any statement of ours. */
const LONGEST_SILENCE_MS = 30_000;

/** A server that freezes or loses power closes no socket, and would keep its students' attempts locked for hours. */
const SESSION_LIMITS = "SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '20s'";

/**
 * Processes that start together take turns, so each migration runs once. The lock belongs to a transaction, which
 * unlike a session cannot outlive us behind a pooler.
 */
const migrateOnce = (connectionString: string, beforeMigrating: BeforeMigrating) =>
  withPostgres(connectionString, (holder) =>
    holder.transaction(async (lock) => {
      await lock.execute(sql`set local idle_in_transaction_session_timeout = 0`);
      await lock.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      await withPostgres(connectionString, (db) => beforeMigrating(db).then(() => migrate(db)));
    }),
  );

/**
 * Drizzle's own transactions never give a connection back if it dies before `begin`, which after a few restarts of
 * the database would leave the pool empty. They also start a new session each time, and with it new prepared statements.
 */
function drizzleOn(pool: pg.Pool): Db {
  const open = (client: pg.Pool | pg.PoolClient): Db => drizzle({ client, casing: 'snake_case' });
  const byConnection = new WeakMap<pg.PoolClient, Db>();
  const db = open(pool);
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const connection = byConnection.get(client) ?? open(client);
    byConnection.set(client, connection);
    return connection.transaction(work, config).finally(() => client.release());
  };
  return db;
}

/** A statement to a database that hangs would wait for ever, and ten of them would take the whole pool. */
function cutSilentConnections(pool: pg.Pool): void {
  const socketOf = (client: pg.PoolClient) => (client as unknown as pg.Client).connection.stream as Socket;
  pool.on('connect', (client) => {
    const socket = socketOf(client);
    socket.on('timeout', () =>
      socket.destroy(Object.assign(new Error('The database is silent'), { code: 'ETIMEDOUT' })),
    );
  });
  pool.on('acquire', (client) => socketOf(client).setTimeout(LONGEST_SILENCE_MS));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
}

export async function openPostgres(
  connectionString: string,
  log: FastifyBaseLogger,
  beforeMigrating: BeforeMigrating,
): Promise<Database> {
  await migrateOnce(connectionString, beforeMigrating);
  const pool = new pg.Pool({
    connectionString,
    max: 10,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // One connection stays, so that even an idle process keeps a restore out.
    min: 1,
    // A new connection plans every statement anew, which the rush at an exam's end should not wait for.
    idleTimeoutMillis: 10 * 60_000,
    onConnect: (client) => client.query(`${SESSION_LIMITS}; SELECT pg_advisory_lock_shared(${IN_USE_LOCK})`),
  });
  // A connection that drops reports it as an event, which would end the process if nothing listened.
  pool.on('error', (err) => log.warn({ err }, 'an idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  cutSilentConnections(pool);
  // pg-boss hands these to a pool of its own.
  const queueOptions = { connectionString, max: 4, query_timeout: LONGEST_SILENCE_MS, keepAlive: true };
  return {
    db: drizzleOn(pool),
    queueOptions,
    close: () => pool.end(),
  };
}
