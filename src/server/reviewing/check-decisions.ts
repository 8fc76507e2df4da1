import { type PageMarks, pageMarksProblem } from '../../contract/page-marks.ts';
import { FINAL_SCORE_RANGE, itemScoreProblem } from '../../contract/review-scores.ts';
import { referentsOf } from '../../contract/reviewed-result.ts';
import { roundScore } from '../../contract/scores.ts';
import type { Decisions, Subject } from '../../contract/teacher-decisions.ts';
import type { Annotation } from '../../contract/teacher-marks.ts';
import { isTickable } from '../../contract/ticked-evaluation.ts';
import { invalidField } from '../platform/http/errors.ts';

const refuse = (path: (string | number)[], message: string) => invalidField(['teacher_review', ...path], message);

function checkedItemScores(given: NonNullable<Decisions['item_scores']>, subject: Subject) {
  const expected = referentsOf(subject).items;
  if (given.length !== expected.length) {
    throw refuse(['item_scores'], `채점 기준 ${expected.length}개의 점수를 모두 입력해주세요.`);
  }
  return given.map(({ item_name, max_score, score }, index) => {
    if (item_name !== expected[index]?.item_name || max_score !== expected[index].max_score) {
      throw refuse(['item_scores', index], `‘${item_name}’ 항목의 이름이나 배점이 이 문제의 채점 기준과 다릅니다.`);
    }
    const problem = score !== null && itemScoreProblem({ item_name, max_score, score });
    if (problem) throw refuse(['item_scores', index, 'score'], problem);
    return { item_name, max_score, score: score === null ? null : roundScore(score) };
  });
}

const splitsPair = (text: string, offset: number) => (text.codePointAt(offset - 1) ?? 0) > 0xffff;

function problemWith({ start, end, quote, kind, text, replacement }: Annotation, answer: string): string | null {
  if (start >= end || end > answer.length) return '첨삭 위치가 답안의 범위를 벗어났습니다.';
  if (splitsPair(answer, start) || splitsPair(answer, end)) return '첨삭 위치가 한 글자의 중간에 걸쳐 있습니다.';
  if (answer.slice(start, end) !== quote) return '첨삭한 구절이 답안의 그 위치에 있는 글과 다릅니다.';
  if (kind === 'replacement' && replacement === null) return '고쳐 쓸 표현을 입력해주세요.';
  return kind === 'comment' && !text.trim() ? '코멘트 내용을 입력해주세요.' : null;
}

function checkAnnotations(given: Annotation[], answer: string) {
  const seen = new Set<string>();
  for (const [index, annotation] of given.entries()) {
    const problem = seen.has(annotation.id) ? '같은 첨삭이 두 번 들어 있습니다.' : problemWith(annotation, answer);
    if (problem) throw refuse(['annotations', index], problem);
    seen.add(annotation.id);
  }
}

function checkPageMarks(marks: PageMarks) {
  const isRepeated = [marks.strokes, marks.pins].some((list) => new Set(list.map(({ id }) => id)).size < list.length);
  const problem = isRepeated ? '같은 첨삭이 두 번 들어 있습니다.' : pageMarksProblem(marks);
  if (problem) throw refuse(['strokes'], problem);
  const blank = marks.pins.findIndex(({ text }) => text.trim() === '');
  if (blank >= 0) throw refuse(['pins', blank], '메모 내용을 입력해주세요.');
}

/** Refuses what does not fit the answer or its evaluation, and rounds the scores. */
export function checkedDecisions(subject: Subject, given: Decisions): Decisions {
  const { revised_score: score, item_scores, ticks, settled_findings } = given;
  if (score !== null && (score < 0 || score > 100)) throw refuse(['revised_score'], FINAL_SCORE_RANGE);
  checkAnnotations(given.annotations, subject.answer);
  checkPageMarks(given);
  const strayTick = ticks.findIndex((tick) => !isTickable(subject, tick));
  if (strayTick >= 0) throw refuse(['ticks', strayTick], '이 답안의 채점 기준에 없는 채점 포인트입니다.');
  const strayFinding = settled_findings.findIndex(({ index }) => !subject.evaluation?.findings[index]);
  if (strayFinding >= 0) throw refuse(['settled_findings', strayFinding], '이 채점 결과에 없는 제안입니다.');
  return {
    ...given,
    revised_score: score === null ? null : roundScore(score),
    item_scores: item_scores && checkedItemScores(item_scores, subject),
  };
}
