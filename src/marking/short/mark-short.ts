import { blankPoints, splitBlanks } from '../../contract/blanks.ts';
import { composeEvaluation } from '../../contract/compose-evaluation.ts';
import type { Evaluation, Ruling } from '../../contract/evaluation.ts';
import type { QuestionContent } from '../../contract/question.ts';
import { CREDIT } from '../../contract/scorer.ts';
import { countCharacters } from '../../korean/count.ts';
import { normalizeText } from '../../korean/normalize.ts';
import { matchesKey } from './match.ts';

/** Marks a short question against its answer key, with one key point for each blank. */
export function markShort(question: QuestionContent, typed: string, now = new Date()): Evaluation {
  const answer = normalizeText(typed);
  const { answer_key: answerKey, rubric } = question;
  const keyPoints = blankPoints(answerKey, rubric.keyPoints);
  const blanks = splitBlanks(answer, answerKey.length);
  let searchFrom = 0;
  const points = keyPoints.map(({ id }, at): Ruling => {
    const quote = blanks[at] ?? '';
    if (!quote) return { id, verdict: 'missing', credit: 0, evidence: [], note: null, by: 'judge' };
    // An answer such as 2 must not be found in its own label.
    const label = `(${at + 1}) `;
    const labelAt = answerKey.length > 1 ? answer.indexOf(label + quote, searchFrom) : -1;
    const start = labelAt >= 0 ? labelAt + label.length : answer.indexOf(quote, searchFrom);
    searchFrom = Math.max(searchFrom, start + quote.length);
    const evidence = start >= 0 ? [{ sentence: at + 1, start, end: start + quote.length, quote }] : [];
    const verdict = matchesKey(answerKey[at] ?? [], quote) ? 'met' : 'wrong';
    return { id, verdict, credit: CREDIT[verdict], evidence, note: null, by: 'judge' };
  });
  const right = points.filter(({ verdict }) => verdict === 'met').length;
  const single = right ? '정답입니다.' : '등록된 정답과 일치하지 않습니다.';
  return {
    ...composeEvaluation(
      { ...question, length: null, rubric: { ...rubric, keyPoints } },
      {
        points,
        criteria: [],
        characterCount: countCharacters(answer).withSpaces,
        irrelevance: blanks.some(Boolean) ? null : '채점할 내용이 없는 답안입니다.',
        comment: points.length > 1 ? `${points.length}칸 가운데 ${right}칸이 정답과 일치합니다.` : single,
      },
    ),
    evaluated_at: now.toISOString(),
    judge: { kind: 'rules', version: '2', model: null },
    findings: [],
    doubts: [],
    teacher_alerts: [],
  };
}
