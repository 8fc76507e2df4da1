import { CRITERION_CHECKS, CRITERION_KINDS, QUESTION_KINDS } from '../../shared/paper/rubric-words.ts';

/** Korean for a question's or a paper's fields and coded values, in a conflict or in 기록. Ids mean nothing to a teacher. */
export const RECORD_LABELS = {
  ...QUESTION_KINDS,
  ...CRITERION_KINDS,
  ...CRITERION_CHECKS,
  id: '',
  criterion: '속한 기준',
  rubric: '',
  data: '',
  kind: '종류',
  text: '내용',
  check: '자동으로 확인할 것',
  zeroes: '0점 처리',
  label: '등급 이름',
  teacherOnly: '선생님만 채점',
  count_spaces: '띄어쓰기 포함',
  over_percent: '비율(% 초과)',
  penalty: '감점',
  practice_open: '개인 연습 허용',
};

/** The same, with each criterion's title for the id by which key points name it. */
export const labelsWith = (criteria: readonly { id: string; title: string }[]) => ({
  ...Object.fromEntries(criteria.map(({ id, title }) => [id, title])),
  ...RECORD_LABELS,
});
