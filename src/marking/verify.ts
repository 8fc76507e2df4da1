import { type Assessment, type JudgeTask, TOP_LEVEL } from './judge.ts';
import { MarkingError } from './marking-error.ts';
import { plainText, squeeze } from './text/plain-text.ts';

export function refuse(cause: string): never {
  throw new MarkingError('bad_verdict', `채점 결과를 쓸 수 없습니다. ${cause}`);
}

/** Throws unless each criterion has one level in range and everything cited exists. Nothing is repaired. */
export function verifyAssessment(assessment: Assessment, { criteria, sentences, question }: JudgeTask): void {
  const numbers = new Set(sentences.map((sentence) => sentence.number));
  const checkSentence = (number: number) => {
    if (!numbers.has(number)) refuse(`답안에 없는 ${number}번 문장을 근거로 들었습니다.`);
  };

  const judged = new Set<number>();
  for (const { criterion, level, evidence, rationale } of assessment.criteria) {
    const title = criteria[criterion - 1]?.title;
    if (title === undefined) refuse(`채점 기준에 없는 ${criterion}번 항목이 있습니다.`);
    if (judged.has(criterion)) refuse(`‘${title}’ 항목을 두 번 채점했습니다.`);
    if (!(level >= 0 && level <= TOP_LEVEL))
      refuse(`‘${title}’ 항목의 수준(${level})이 범위(0~${TOP_LEVEL})를 벗어났습니다.`);
    if (!rationale.trim()) refuse(`‘${title}’ 항목에 채점 이유가 없습니다.`);
    evidence.forEach(checkSentence);
    judged.add(criterion);
  }
  const skipped = criteria.find((_, index) => !judged.has(index + 1));
  if (skipped) refuse(`‘${skipped.title}’ 항목을 채점하지 않았습니다.`);

  for (const { sentence, source } of assessment.remarks) {
    checkSentence(sentence);
    if (!source) continue;
    const isReal = question.passages.some(
      ({ key, content }) => key === source.key && squeeze(plainText(content)).includes(squeeze(source.quote)),
    );
    if (!isReal) refuse('제시문에 없는 문장을 인용했습니다.');
  }
}
