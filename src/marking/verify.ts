import { plainText, squeeze } from '../korean/plain-text.ts';
import type { JudgeTask, Verdicts } from './judge.ts';
import { MarkingError } from './marking-error.ts';

export function refuse(cause: string): never {
  throw new MarkingError('bad_verdict', `채점 결과를 쓸 수 없습니다. ${cause}`);
}

/** Throws unless each key point has one verdict and everything cited exists. Nothing is repaired. */
export function verifyVerdicts(
  { points, criteria = [], findings = [] }: Verdicts,
  { answer, sentences, question }: JudgeTask,
): void {
  const { keyPoints } = question.rubric;
  const judgeable = question.rubric.criteria.filter(({ kind }) => kind !== 'content');
  for (const [verdicts, known, what] of [
    [points, keyPoints, '채점 포인트'],
    [criteria, judgeable, '채점 기준'],
  ] as const) {
    if (verdicts.some(({ id }) => !known.some((row) => row.id === id))) refuse(`${what}에 없는 항목이 있습니다.`);
    if (new Set(verdicts.map(({ id }) => id)).size < verdicts.length) refuse(`같은 ${what} 항목을 두 번 채점했습니다.`);
  }
  if (points.length < keyPoints.length) refuse('채점하지 않은 채점 포인트가 있습니다.');

  for (const { evidence, estimate = 0 } of [...points, ...criteria]) {
    if (!(estimate >= 0 && estimate <= 1)) refuse('어림한 점수가 범위를 벗어났습니다.');
    const unknown = evidence.find((cited) => !sentences.some(({ number }) => number === cited));
    if (unknown !== undefined) refuse(`답안에 없는 ${unknown}번 문장을 근거로 들었습니다.`);
  }

  for (const { start, end, quote, source } of findings) {
    if (answer.slice(start, end) !== quote) refuse('답안에 없는 말을 인용했습니다.');
    if (!source) continue;
    const isReal = question.passages.some(
      ({ key, content }) => key === source.key && squeeze(plainText(content)).includes(squeeze(source.quote)),
    );
    if (!isReal) refuse('제시문에 없는 문장을 인용했습니다.');
  }
}
