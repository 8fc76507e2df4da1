import { eq } from 'drizzle-orm';
import type { PgSelectBase, SelectedFields } from 'drizzle-orm/pg-core';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';

const joined = (db: Db, fields: SelectedFields) =>
  db
    .select(fields)
    .from(reviews)
    .innerJoin(answers, eq(answers.id, reviews.answerId))
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .innerJoin(assessments, eq(assessments.id, submissions.assessmentId))
    .innerJoin(users, eq(users.id, submissions.studentId))
    .innerJoin(questionSnapshots, eq(questionSnapshots.id, answers.snapshotId));

type JoinedTables = ReturnType<typeof joined>['_']['nullabilityMap'];

/** Selects from reviews, each with its answer, submission, assessment, student and question snapshot. */
export const selectOverReviews = <Fields extends SelectedFields>(db: Db, fields: Fields) =>
  // Drizzle's types cannot follow joins over fields that are not yet known.
  joined(db, fields) as unknown as PgSelectBase<'reviews', Fields, 'partial', JoinedTables>;
