import { composeEvaluation } from '../contract/compose-evaluation.ts';
import type { Evaluation, Ruling } from '../contract/evaluation.ts';
import { LIMITS } from '../contract/limits.ts';
import type { QuestionContent } from '../contract/question.ts';
import { CREDIT } from '../contract/scorer.ts';
import { roundHalfUp } from '../contract/scores.ts';
import { countCharacters } from '../korean/count.ts';
import { normalizeText } from '../korean/normalize.ts';
import { squeeze } from '../korean/plain-text.ts';
import { adviseOn } from './advice/index.ts';
import { checkCriteria } from './check-criteria.ts';
import type { Judge, JudgeTask, JudgeVerdict, ModelOptions, Verdicts } from './judge.ts';
import { MarkingError } from './marking-error.ts';
import { prepareAnswer } from './prepare-answer.ts';
import { splitAnswer } from './text/morphemes.ts';
import { verifyVerdicts } from './verify.ts';

export interface MarkingRequest extends ModelOptions {
  question: QuestionContent;
  /** Offsets in the result refer to its normalised form. */
  answer: string;
  now?: Date | undefined;
  signal?: AbortSignal | undefined;
}

/** More than a reader could use, and a bound on what is stored. */
const MOST_FINDINGS = 200;
const NO_GROUNDS = '예시 답안도 직접 정한 채점 포인트도 없어 점수를 믿기 어렵습니다.';
const figure = (value: number) => value.toLocaleString('ko-KR');

/** Throws a MarkingError for an answer over the limit. */
export function checkAnswerSize(answer: string): void {
  const limit = LIMITS.answerCharacters;
  // Line breaks and invisible characters are not counted, but must not make the work unbounded.
  if (answer.length > limit * 5 || countCharacters(answer).withSpaces > limit) {
    throw new MarkingError('answer_too_long', `답안이 ${figure(limit)}자를 넘어 채점할 수 없습니다.`);
  }
}

function toRuling({ id, verdict, estimate, evidence, note }: JudgeVerdict, { sentences }: JudgeTask): Ruling {
  return {
    id,
    verdict,
    credit: verdict === 'unsure' ? roundHalfUp((estimate ?? CREDIT.partial) * 100) / 100 : CREDIT[verdict],
    evidence: sentences
      .filter(({ number }) => evidence.includes(number))
      .map(({ number, start, end, text }) => ({ sentence: number, start, end, quote: text })),
    note: note ?? null,
    by: 'judge',
  };
}

const nothingMet = ({ rubric }: QuestionContent, doubts: string[]): Verdicts => ({
  relevant: true,
  points: rubric.keyPoints.map(({ id }) => ({ id, verdict: 'missing', evidence: [] })),
  doubts,
});

/** Marks one answer. The judge gives verdicts; every count, offset and score is worked out by code. */
export async function markAnswer(
  judge: Judge,
  { question, answer: typed, now, signal, ...modelOptions }: MarkingRequest,
): Promise<Evaluation> {
  signal?.throwIfAborted();
  checkAnswerSize(typed);
  const answer = normalizeText(typed);
  const { sentences, characterCount, copied, alerts } = prepareAnswer(question, answer, await splitAnswer(answer));
  const advice = question.kind === 'essay' ? adviseOn(answer, sentences).slice(0, MOST_FINDINGS) : [];
  const task: JudgeTask = { ...modelOptions, question, answer, sentences, characterCount, advice, signal };

  const outcome = sentences.some(({ text }) => squeeze(text))
    ? await judge.assess(task)
    : { relevant: false as const, reason: '채점할 내용이 없는 답안입니다.', doubts: [] };
  signal?.throwIfAborted();
  const verdicts = outcome.relevant ? outcome : nothingMet(question, outcome.doubts);
  verifyVerdicts(verdicts, task);

  const judged = verdicts.criteria ?? [];
  const checked = outcome.relevant ? checkCriteria(task).filter(({ id }) => !judged.some((own) => own.id === id)) : [];
  const { keyPoints, sampleAnswer, criteria } = question.rubric;
  const isGroundless = keyPoints.every(({ proposed }) => proposed) && !sampleAnswer.trim();
  const mayZero = criteria.filter(({ id, zeroes }) => zeroes && checked.some((own) => own.id === id));
  return {
    ...composeEvaluation(question, {
      points: verdicts.points.map((verdict) => toRuling(verdict, task)),
      criteria: [...judged, ...checked].map((verdict) => toRuling(verdict, task)),
      characterCount,
      irrelevance: outcome.relevant ? null : outcome.reason,
      comment: verdicts.comment ?? null,
    }),
    evaluated_at: (now ?? new Date()).toISOString(),
    judge: judge.info,
    findings: [...(verdicts.findings ?? []), ...copied, ...advice]
      .slice(0, MOST_FINDINGS)
      .sort((a, b) => a.start - b.start),
    doubts: isGroundless ? [NO_GROUNDS, ...verdicts.doubts] : verdicts.doubts,
    teacher_alerts: [
      ...alerts,
      ...(verdicts.alerts ?? []),
      ...mayZero.map(({ title }) => `0점 처리 기준 ‘${title}’에 해당하는지 확인해 주세요.`),
    ],
  };
}
