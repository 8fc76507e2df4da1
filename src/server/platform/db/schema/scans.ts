import { boolean, index, integer, jsonb, pgTable, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import type { SheetFacts } from '../../../../contract/answer-sheet.ts';
import type { LeftOut, ScanFinding } from '../../../../contract/calls/scans.ts';
import { assessments, attempts } from './assessments.ts';
import { identity, instant } from './columns.ts';
import { imageColumn } from './images.ts';
import { questions } from './papers.ts';
import { photos } from './photos.ts';

const ofAssessment = () =>
  integer()
    .notNull()
    .references(() => assessments.id, { onDelete: 'cascade' });

/** Whose page, and which. */
const place = () => ({
  attemptId: integer().references(() => attempts.id, { onDelete: 'cascade' }),
  questionId: integer().references(() => questions.id),
  page: integer(),
});

/** What a printed code stands for. An assessment's spare sheets share one row, which has no place. */
export const answerSheets = pgTable(
  'answer_sheets',
  { token: text().primaryKey(), assessmentId: ofAssessment(), ...place() },
  (table) => [
    unique('answer_sheets_place')
      .on(table.assessmentId, table.attemptId, table.questionId, table.page)
      .nullsNotDistinct(),
    index('answer_sheets_attempt').on(table.attemptId),
  ],
);

/** An upload. The file itself is kept only while it is read. */
export const scanFiles = pgTable(
  'scan_files',
  {
    id: identity(),
    assessmentId: ofAssessment(),
    hash: text().notNull(),
    name: text().notNull(),
    pageCount: integer().notNull(),
    /** Renewed with each page while the file is being read, and null otherwise. */
    readingAt: instant(),
    failure: text(),
    uploadedAt: instant().notNull(),
  },
  (table) => [uniqueIndex('scan_files_hash').on(table.assessmentId, table.hash)],
);

/** The pages that were submitted together. */
export const scanBatches = pgTable(
  'scan_batches',
  { id: identity(), assessmentId: ofAssessment(), byName: text().notNull(), createdAt: instant().notNull() },
  (table) => [index('scan_batches_assessment').on(table.assessmentId)],
);

export const scanPages = pgTable(
  'scan_pages',
  {
    id: identity(),
    assessmentId: ofAssessment(),
    fileId: integer()
      .notNull()
      .references(() => scanFiles.id, { onDelete: 'cascade' }),
    number: integer().notNull(),
    /** Null for another assessment's sheet, which would otherwise outlive its student here. */
    imageHash: imageColumn(),
    width: integer().notNull(),
    height: integer().notNull(),
    sheet: jsonb().$type<SheetFacts>(),
    finding: text().$type<ScanFinding>().notNull(),
    ...place(),
    /** Otherwise any place is only a suggestion. */
    isPlaced: boolean().notNull(),
    leftOut: text().$type<LeftOut>(),
    version: integer().notNull().default(0),
    batchId: integer().references(() => scanBatches.id, { onDelete: 'cascade' }),
    photoId: integer().references(() => photos.id, { onDelete: 'cascade' }),
    /** The submission that its batch made, if the student had none. */
    madeSubmissionId: integer(),
  },
  (table) => [
    uniqueIndex('scan_pages_file').on(table.fileId, table.number),
    index('scan_pages_assessment').on(table.assessmentId),
    index('scan_pages_attempt').on(table.attemptId),
    index('scan_pages_batch').on(table.batchId),
    index('scan_pages_photo').on(table.photoId),
    index('scan_pages_image').on(table.imageHash),
  ],
);
