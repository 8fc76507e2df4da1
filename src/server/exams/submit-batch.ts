// At the bell a whole class submits at once, so submits that arrive together share one transaction.
import type { Context } from '../platform/context.ts';
import { batched } from '../platform/db/batched.ts';
import type { Db } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import { questionReader } from './answerable.ts';
import { type AttemptKey, lockAttempt, lockFreeAttempts } from './attempt-queries.ts';
import { savedWorkOfAll } from './draft-rows.ts';
import { type NewSubmission, storeSubmissions } from './store-submission.ts';
import { checkSubmit, submitAttempt } from './submit.ts';
import type { Work } from './work.ts';

interface Request extends AttemptKey {
  ctx: Context;
  work: Work;
}

/** For each request its submission's id or its refusal. Nothing for one whose attempt is busy, missing or named twice. */
async function submitAll(ctx: Context, tx: Db, requests: Request[]) {
  const attempts = await lockFreeAttempts(tx, requests);
  const savedWork = await savedWorkOfAll(
    tx,
    attempts.map(({ id }) => id),
  );
  const questionsOf = questionReader(tx, ctx.now());
  const outcomes = new Map<Request, number | HttpError | NewSubmission>();
  for (const [place, attempt] of attempts.entries()) {
    const saved = savedWork[place];
    const request = requests.find(
      (key) => key.studentId === attempt.studentId && key.assessmentId === attempt.assessmentId,
    );
    if (!request || !saved) continue;
    try {
      outcomes.set(request, await checkSubmit(ctx, tx, { attempt, work: request.work, saved }, questionsOf));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      outcomes.set(request, error);
    }
  }
  const isNew = (outcome: unknown): outcome is NewSubmission =>
    typeof outcome === 'object' && !(outcome instanceof Error);
  const ids = await storeSubmissions(ctx, tx, [...outcomes.values()].filter(isNew));
  return requests.map((request) => {
    const outcome = outcomes.get(request);
    return isNew(outcome) ? ids.get(outcome.attemptId) : outcome;
  });
}

const submitTogether = batched(async (db, requests: Request[]) => {
  const ctx = requests[0]?.ctx;
  if (!ctx) return [];
  return db.transaction((tx) => submitAll(ctx, tx, requests));
});

/** Returns the submission's id. A submit that its batch passed over, or whose batch failed, goes again on its own. */
export async function submit(ctx: Context, key: AttemptKey, work: Work): Promise<number> {
  const outcome = await submitTogether(ctx.db, { ...key, ctx, work }).catch((err) => {
    ctx.log.warn({ err }, 'a batch of submits failed');
  });
  if (outcome instanceof HttpError) throw outcome;
  return outcome ?? ctx.db.transaction(async (tx) => submitAttempt(ctx, tx, await lockAttempt(tx, key), work));
}
