import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { StaffLevel } from '../../../../contract/by-role.ts';
import type { Role, SocialProvider } from '../../../../contract/calls/users.ts';
import { identity, instant } from './columns.ts';

export const users = pgTable(
  'users',
  {
    id: identity(),
    role: text().$type<Role>().notNull(),
    /** Named as on the wire, so that `byRole` takes a row and a reply alike. */
    staff_level: text().$type<StaffLevel>(),
    name: text().notNull(),
    /** Text, since 00123 and 123 are two people. */
    identityNumber: text(),
    /** The main one of a student's classes. */
    className: text(),
    username: text(),
    passwordHash: text(),
    email: text(),
    socialProvider: text().$type<SocialProvider>(),
    socialId: text(),
    /** Of the details that staff edit: name, number, class and e-mail. */
    version: integer().notNull().default(0),
    createdAt: instant().notNull(),
    /** When the student left. They cannot log in, and their work is kept. */
    archivedAt: instant(),
  },
  (table) => [
    uniqueIndex('users_username').on(table.username),
    uniqueIndex('users_identity_number').on(table.identityNumber),
    uniqueIndex('users_social').on(table.socialProvider, table.socialId),
    index('users_name').on(table.role, sql`${table.name} collate "C"`, table.id),
  ],
);

const owner = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

/** Sessions and invites are stored by hash, so a copy of the database logs nobody in. */
export const sessions = pgTable(
  'sessions',
  { tokenHash: text().primaryKey(), userId: owner(), expiresAt: instant().notNull() },
  (table) => [index('sessions_user').on(table.userId)],
);

export const invites = pgTable('invites', {
  codeHash: text().primaryKey(),
  userId: owner().unique('invites_user'),
  expiresAt: instant().notNull(),
});

/** Social logins that have gone to a provider and not yet come back. */
export const pendingLogins = pgTable('pending_logins', {
  stateHash: text().primaryKey(),
  browserHash: text().notNull(),
  provider: text().$type<SocialProvider>().notNull(),
  nonce: text().notNull(),
  codeVerifier: text().notNull(),
  redirectUri: text().notNull(),
  inviteHash: text(),
  expiresAt: instant().notNull(),
});

export const throttles = pgTable('throttles', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});

export const settings = pgTable('settings', {
  key: text().primaryKey(),
  value: jsonb().notNull(),
  version: integer().notNull().default(0),
});
