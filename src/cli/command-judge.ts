import { setTimeout as sleep } from 'node:timers/promises';
import type { Evaluation, JudgeKind } from '../contract/evaluation.ts';
import type { QuestionContent } from '../contract/question.ts';
import { MarkingError, type MarkingRequest } from '../marking/index.ts';
import { ReaderCrashed, ReaderUnavailable } from '../server/marking/reader/errors.ts';
import { readJudgeSettings } from '../server/platform/judge-settings.ts';
import type { Environment } from '../server/platform/settings-reader.ts';

interface CommandJudge {
  /** Rejects with a MarkingError once its retries are spent. `privateWords` are hidden from a language model. */
  mark(question: QuestionContent, answer: string, privateWords?: readonly string[]): Promise<Evaluation>;
  close(): Promise<void>;
}

/** The standing judge, or `kind`. Where the reader is unavailable the rules mark, and standard error says why. */
export async function openCommandJudge(env: Environment, kind?: JudgeKind): Promise<CommandJudge> {
  // Loaded here, so that the commands that mark nothing start quickly.
  const { delayBeforeRetry, openJudges } = await import('../server/marking/judges.ts');
  const judges = openJudges(readJudgeSettings({ ...env, NONSUL_JUDGE: kind ?? env.NONSUL_JUDGE }));
  await judges.prepareReader();

  async function mark(request: MarkingRequest, attempt = 1): Promise<Evaluation> {
    const judge = judges.readerStatus()?.reason ? 'rules' : judges.standing;
    try {
      return await judges.mark(judge, request);
    } catch (error) {
      if (error instanceof ReaderUnavailable) return judges.mark('rules', request);
      const delay = delayBeforeRetry(error, attempt);
      if (delay === null) throw error instanceof ReaderCrashed ? new MarkingError('unavailable', error.message) : error;
      console.error(`${(error as Error).message} ${delay}초 뒤에 다시 시도합니다.`);
      await sleep(delay * 1000);
      return mark(request, attempt + 1);
    }
  }
  return { mark: (question, answer, privateWords) => mark({ question, answer, privateWords }), close: judges.close };
}
