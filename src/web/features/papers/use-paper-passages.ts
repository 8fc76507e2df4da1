import type { PaperPassage } from '../../../contract/calls/papers.ts';
import { useApi } from '../../api/queries.ts';

export const PASSAGES_FAILURE = '제시문을 불러오는데 실패했습니다.';

/** Never a copy cached on an earlier visit: an edit names the passage by its text. */
export const usePaperPassages = (paperId: number) =>
  useApi('GET /exam-papers/:id/passages', { params: { id: paperId } }, { gcTime: 0 });

/** Such as `문제 1, 3`. */
export const questionNames = (questions: PaperPassage['questions']) =>
  `문제 ${questions.map(({ question_number }) => question_number).join(', ')}`;

export const usageOf = ({ questions }: PaperPassage) =>
  questions.length ? `${questionNames(questions)}에서 사용` : '사용하는 문제 없음';
