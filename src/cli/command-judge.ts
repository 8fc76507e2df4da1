import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../contract/errors.ts';
import type { Evaluation, JudgeKind } from '../contract/evaluation.ts';
import type { QuestionContent } from '../contract/question.ts';
import { MarkingError, type MarkingRequest } from '../marking/index.ts';
import type { LlmSettings } from '../marking/llm/settings.ts';
import { markerFor } from '../marking/mark-question.ts';
import { ReaderCrashed, ReaderUnavailable } from '../server/marking/reader/errors.ts';
import { readJudgeSettings, standingJudge } from '../server/platform/judge-settings.ts';
import type { Environment } from '../server/platform/settings-reader.ts';

interface CommandJudge {
  /**
   * Rejects with a MarkingError once its retries are spent: `unreadable` for an answer that is left to a teacher.
   * `privateWords` are hidden from a language model.
   */
  mark(question: QuestionContent, answer: string, privateWords?: readonly string[]): Promise<Evaluation>;
  close(): Promise<void>;
}

/**
 * The standing judge, or `kind`. Where the reader is unavailable the rules mark, and standard error says why.
 * `savedModel` is an academy's own, which is used where no variable names one.
 */
export async function openCommandJudge(
  env: Environment,
  kind?: JudgeKind,
  savedModel?: LlmSettings,
): Promise<CommandJudge> {
  // Loaded here, so that the commands that mark nothing start quickly.
  const { delayBeforeRetry, openJudges } = await import('../server/marking/judges.ts');
  const settings = readJudgeSettings({ ...env, NONSUL_JUDGE: kind ?? env.NONSUL_JUDGE });
  const llm = settings.llm ?? savedModel;
  if (settings.chosen === 'llm' && !llm) {
    throw new UserError('AI 채점(llm)을 쓰려면 설정 NONSUL_LLM_PROVIDER와 NONSUL_LLM_MODEL을 지정해주세요.');
  }
  const standing = standingJudge(settings.chosen, llm !== undefined);
  const judges = openJudges(settings);

  async function markOnce(request: MarkingRequest): Promise<Evaluation> {
    const { judge, teacherReason } = markerFor(request.question, standing);
    if (!judge) throw new MarkingError('unreadable', teacherReason);
    if (judge === 'llm' && llm) return judges.mark({ judge, llm }, request);
    // Only now, so that a short question downloads and loads no model.
    if (judge === 'reader') judges.wakeReader();
    await judges.whilePreparing(new AbortController().signal);
    const canRead = judge === 'reader' && !judges.readerStatus()?.reason;
    return judges.mark({ judge: canRead ? 'reader' : 'rules' }, request);
  }

  async function mark(request: MarkingRequest, attempt = 1): Promise<Evaluation> {
    try {
      return await markOnce(request);
    } catch (error) {
      if (error instanceof ReaderUnavailable) return judges.mark({ judge: 'rules' }, request);
      const delay = delayBeforeRetry(error, attempt);
      if (delay === null) throw error instanceof ReaderCrashed ? new MarkingError('unavailable', error.message) : error;
      console.error(`${(error as Error).message} ${delay}초 뒤에 다시 시도합니다.`);
      await sleep(delay * 1000);
      return mark(request, attempt + 1);
    }
  }
  return { mark: (question, answer, privateWords) => mark({ question, answer, privateWords }), close: judges.close };
}
