import { sql } from 'drizzle-orm';
import { countCharacters } from '../../korean/count.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { preparedSql } from '../platform/db/prepared.ts';
import { theRow } from '../platform/db/sql.ts';
import { type AskedQuestion, type QuestionReader, questionReader } from './answerable.ts';
import type { LockedAttempt } from './attempt-queries.ts';
import { type Answer, textOf, type Work } from './work.ts';

/** The answers as they are stored, in question order. */
export const answerRows = (asked: AskedQuestion[], answers: Answer[]) =>
  asked.flatMap(({ questionId, snapshotId }) => {
    const content = textOf(answers, questionId)?.trim();
    if (content === undefined) return [];
    const { withSpaces, withoutSpaces } = countCharacters(content);
    return { questionId, snapshotId, content, wordCount: withoutSpaces, characters: withSpaces };
  });

/** Checks a work against its paper, and gives it in the form that `storeSubmissions` takes. */
export async function prepareSubmission(attempt: LockedAttempt, work: Work, questionsOf: QuestionReader, now: Date) {
  const asked = await questionsOf(attempt, work);
  const answers = answerRows(asked, work.answers);
  return {
    attemptId: attempt.id,
    paperId: attempt.paperId,
    paperMinutes: attempt.currentPaperMinutes,
    // Dated by the deadline, however long the server took to notice.
    submittedAt: (work.automatic ? attempt.deadlineAt : null) ?? now,
    automatic: work.automatic ?? false,
    enteredByName: work.enteredByName,
    characters: answers.reduce((sum, { characters }) => sum + characters, 0),
    /** Of every question, answered or not. */
    snapshotIds: asked.map(({ snapshotId }) => snapshotId),
    answers,
  };
}

export type NewSubmission = Awaited<ReturnType<typeof prepareSubmission>>;

const insertAll = preparedSql<{ attemptId: number; submissionId: number; runIds: number[] }>(
  'submit',
  sql`
  with sent as materialized (
    select * from json_to_recordset(${sql.placeholder('submissions')}::text::json) as sent (
      "attemptId" integer, "paperId" integer, "paperMinutes" integer, "submittedAt" timestamptz, automatic boolean,
      "enteredByName" text, characters integer, "snapshotIds" integer[], answers json
    )
  ), attempt as (
    update attempts
    set started_at = coalesce(started_at, sent."submittedAt"),
        paper_minutes = case when started_at is null then sent."paperMinutes" else paper_minutes end,
        submitted_at = sent."submittedAt", expired_at = null, auto_submitted = sent.automatic,
        submitted_characters = sent.characters, submitted_answers = json_array_length(sent.answers)
    from sent
    where attempts.id = any(array(select "attemptId" from sent)) and attempts.id = sent."attemptId"
    returning id, student_id, assessment_id, submitted_at, sent."paperId", sent."snapshotIds", sent."enteredByName"
  ), submission as (
    insert into submissions (attempt_id, student_id, assessment_id, submitted_at, paper_id, snapshot_ids, entered_by_name)
    select * from attempt
    returning id, attempt_id
  ), answer as (
    insert into answers (submission_id, question_id, snapshot_id, content, word_count)
    select submission.id, written.*
    from submission join sent on sent."attemptId" = submission.attempt_id,
      json_to_recordset(sent.answers) as written ("questionId" integer, "snapshotId" integer, content text, "wordCount" integer)
    returning id, submission_id, snapshot_id, content <> '' as has_text
  ), run as (
    -- A judge would give photos alone a 0, so they wait for the teacher, as does a question that teachers alone mark.
    insert into runs (answer_id, judge, state, created_at)
    select id, 'rules', 'queued', ${sql.placeholder('now')} from answer
    where has_text and (select content -> 'teacher_only' from question_snapshots where id = snapshot_id) is distinct from 'true'
    order by id
    returning id, answer_id
  ), review as (
    insert into reviews (answer_id, latest_run_id)
    select answer.id, run.id from answer left join run on run.answer_id = answer.id order by answer.id
  )
  select attempt_id as "attemptId", id as "submissionId", array(
    select run.id from run join answer on answer.id = run.answer_id where answer.submission_id = submission.id
  ) as "runIds"
  from submission`,
);

/**
 * The one way in which a submission comes to exist. It ends the attempts, which the caller has locked, and their
 * answers, reviews and marking jobs commit with it. Returns the submissions' ids by attempt.
 */
export async function storeSubmissions(ctx: Context, tx: Db, submissions: NewSubmission[]) {
  const values = { submissions: JSON.stringify(submissions), now: ctx.now().toISOString() };
  const stored = submissions.length > 0 ? await insertAll(tx, values) : [];
  const jobs = stored.flatMap(({ runIds }) => runIds.map((runId) => ({ data: { runId, turn: 0 }, priority: -runId })));
  await ctx.jobs.enqueueAll(tx, 'mark-rules', jobs);
  return new Map(stored.map(({ attemptId, submissionId }) => [attemptId, submissionId]));
}

export async function storeSubmission(ctx: Context, tx: Db, attempt: LockedAttempt, work: Work): Promise<number> {
  const submission = await prepareSubmission(attempt, work, questionReader(tx, ctx.now()), ctx.now());
  return theRow([...(await storeSubmissions(ctx, tx, [submission])).values()]);
}
