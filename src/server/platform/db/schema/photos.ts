import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { SheetFacts } from '../../../../contract/answer-sheet.ts';
import { users } from './accounts.ts';
import { attempts } from './assessments.ts';
import { identity, instant } from './columns.ts';
import { imageColumn } from './images.ts';
import { questions } from './papers.ts';

/** Photos of handwritten answers, as cleaned JPEG. */
export const photos = pgTable(
  'photos',
  {
    id: identity(),
    studentId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** Null while staff enter answers by paper: that attempt is chosen, or made, only when they submit. */
    attemptId: integer().references(() => attempts.id, { onDelete: 'cascade' }),
    questionId: integer()
      .notNull()
      .references(() => questions.id, { onDelete: 'cascade' }),
    /** Pages are uploaded side by side, so their ids do not give their order. */
    position: integer().notNull().default(0),
    imageHash: imageColumn().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    /** Only for one of our own answer sheets, straightened. */
    sheet: jsonb().$type<SheetFacts>(),
    addedByName: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('photos_attempt').on(table.attemptId, table.questionId),
    index('photos_student').on(table.studentId, table.createdAt),
    index('photos_image').on(table.imageHash),
  ],
);
