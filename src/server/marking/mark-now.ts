import type { Evaluation } from '../../contract/evaluation.ts';
import { MarkingError, type MarkingRequest } from '../../marking/index.ts';
import { markerFor } from '../../marking/mark-question.ts';
import type { Context } from '../platform/context.ts';
import { UNSEAL_FAILED } from '../platform/secrets.ts';
import { privateWordsOf } from './anchors.ts';
import { imagesFor } from './ask-model.ts';
import { currentJudging } from './current-judging.ts';
import { countingTokens, spendAllowance } from './model-use.ts';
import { ReaderCrashed, ReaderUnavailable } from './reader/index.ts';

interface Wanted extends Pick<MarkingRequest, 'question' | 'answer'> {
  /** An essay is then marked by the rules, whichever judge stands. */
  isQuick?: boolean;
  /** Whose names to hide from a language model. */
  studentIds?: number[];
}

/** `reason` says why there is no evaluation, or why the rules stood in for a better judge. */
type Marked = { evaluation: Evaluation | null; reason: string | null };

async function attempt(ctx: Context, { isQuick = false, studentIds = [], ...given }: Wanted): Promise<Marked> {
  const { db, judges, now } = ctx;
  const request = { ...given, now: now() };
  const isEssay = given.question.kind === 'essay';
  const { standing, llm } = await currentJudging(ctx);
  const { judge, teacherReason } = markerFor(given.question, isQuick && isEssay ? 'rules' : standing);
  const byRules = async (reason: string | null) => ({
    evaluation: await judges.mark({ judge: 'rules' }, request),
    reason,
  });

  if (!judge) return { evaluation: null, reason: teacherReason };
  if (judge === 'rules') return byRules(null);
  if (judge === 'reader') {
    if (judges.readerStatus()?.state !== 'ready')
      return byRules('정밀 자동 채점이 준비되지 않아 기본 자동 채점으로 채점했습니다.');
    return { evaluation: await judges.mark({ judge }, request), reason: null };
  }
  if (!llm) return { evaluation: null, reason: UNSEAL_FAILED };
  const spent = await spendAllowance(db, llm, now());
  if (spent) return isEssay ? byRules(spent) : { evaluation: null, reason: spent };
  const images = await imagesFor(ctx, given.question, llm);
  const privateWords = await privateWordsOf(db, studentIds);
  const evaluation = await countingTokens(ctx, (hooks) =>
    judges.mark({ judge, llm, images }, { ...request, ...hooks, privateWords }),
  );
  return { evaluation, reason: null };
}

/** Marks a text and stores nothing. One attempt, since the caller is waiting. */
export const markNow = (ctx: Context, wanted: Wanted): Promise<Marked> =>
  attempt(ctx, wanted).catch((error) => {
    const isExplained =
      error instanceof MarkingError || error instanceof ReaderUnavailable || error instanceof ReaderCrashed;
    if (!isExplained) throw error;
    return { evaluation: null, reason: error.message };
  });
