import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { users } from './accounts.ts';
import { identity, instant } from './columns.ts';

export const classes = pgTable('classes', {
  id: identity(),
  name: text().notNull().unique('classes_name'),
  archivedAt: instant(),
});

/** The trigger `follow_class_name` keeps a row here for the class that `users.className` names. */
export const classMembers = pgTable(
  'class_members',
  {
    classId: integer()
      .notNull()
      .references(() => classes.id, { onDelete: 'cascade' }),
    studentId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
  },
  (table) => [
    primaryKey({ name: 'class_members_key', columns: [table.classId, table.studentId] }),
    index('class_members_student').on(table.studentId),
  ],
);
