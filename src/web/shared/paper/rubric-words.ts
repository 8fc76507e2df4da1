import type { QuestionKind } from '../../../contract/question.ts';
import type { CriterionCheck, CriterionKind } from '../../../contract/rubric.ts';

export const QUESTION_KINDS: Record<QuestionKind, string> = { essay: '논술', short: '약술형', worked: '수리논술' };

export const CRITERION_KINDS: Record<CriterionKind, string> = {
  content: '내용',
  writing: '구성·표현',
  deduction: '감점',
};

export const CRITERION_CHECKS: Record<CriterionCheck, string> = {
  copying: '제시문 옮겨 쓰기',
  length: '분량',
  language: '맞춤법과 어법',
  identity: '신원 노출',
};
