import { sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { preparedSql } from '../platform/db/prepared.ts';
import { theRow } from '../platform/db/sql.ts';
import type { LockedAttempt } from './attempt-queries.ts';

interface NewSubmission {
  submittedAt: Date;
  automatic: boolean;
  enteredByName: string | null;
  characters: number;
  /** Of every question, answered or not. */
  snapshotIds: number[];
  answers: { question_id: number; snapshot_id: number; content: string; word_count: number }[];
}

const value = sql.placeholder;

const ALL_ROWS = sql`
  with attempt as (
    update attempts
    set started_at = coalesce(started_at, ${value('submittedAt')}),
        paper_minutes = case when started_at is null then ${value('paperMinutes')} else paper_minutes end,
        submitted_at = ${value('submittedAt')}, expired_at = null, auto_submitted = ${value('automatic')},
        submitted_characters = ${value('characters')}, submitted_answers = ${value('answerCount')}
    where id = ${value('attemptId')}
    returning id, student_id, assessment_id, submitted_at
  ), submission as (
    insert into submissions (attempt_id, student_id, assessment_id, submitted_at, paper_id, snapshot_ids, entered_by_name)
    select attempt.*, ${value('paperId')}, ${value('snapshotIds')}, ${value('enteredByName')} from attempt
    returning id
  ), answer as (
    insert into answers (submission_id, question_id, snapshot_id, content, word_count)
    select submission.id, sent.*
    from submission, json_to_recordset(${value('answers')}::text::json)
      as sent (question_id integer, snapshot_id integer, content text, word_count integer)
    returning id, content <> '' as has_text
  ), run as (
    -- A judge would give photos alone a 0, so they wait for the teacher.
    insert into runs (answer_id, judge, state, created_at)
    select id, 'rules', 'queued', ${value('now')} from answer where has_text order by id
    returning id, answer_id
  ), review as (
    insert into reviews (answer_id, latest_run_id)
    select answer.id, run.id from answer left join run on run.answer_id = answer.id order by answer.id
  )
  select id as "submissionId", array(select id from run order by id) as "runIds" from submission`;

const allRows = preparedSql<{ submissionId: number; runIds: number[] }>('submit', ALL_ROWS);

/**
 * Ends the attempt and stores its submission, answers, reviews and first runs. One statement, since a whole class
 * sends it within seconds. The runs still need their jobs.
 */
export async function writeSubmissionRows(tx: Db, attempt: LockedAttempt, submission: NewSubmission, now: Date) {
  const written = await allRows(tx, {
    ...submission,
    attemptId: attempt.id,
    paperId: attempt.paperId,
    paperMinutes: attempt.currentPaperMinutes,
    submittedAt: submission.submittedAt.toISOString(),
    answers: JSON.stringify(submission.answers),
    answerCount: submission.answers.length,
    now: now.toISOString(),
  });
  return theRow(written);
}
