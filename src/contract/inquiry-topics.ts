import type { StudentReview } from './calls/reviews.ts';
import { VERDICT_LABELS } from './feedback.ts';

/** What a student can ask about: the whole result, a key point, or one of the teacher's notes on the text. */
export function inquiryTopics({ ai_evaluation, teacher_review }: Pick<StudentReview, 'ai_evaluation'> & Notes) {
  return [
    { topic: 'result', wording: '점수와 첨삭 전체' },
    ...(ai_evaluation?.key_points ?? []).map(({ id, text, verdict }, index) => ({
      topic: `point:${id}`,
      wording: `채점 포인트 ${index + 1}번(${VERDICT_LABELS[verdict]}): ${text}`,
    })),
    ...(teacher_review?.annotations ?? []).map(({ id, quote, text, replacement }) => ({
      topic: `annotation:${id}`,
      wording: `첨삭: ${text || replacement || '삭제'} (“${quote}”)`,
    })),
  ];
}

interface Notes {
  teacher_review: Pick<NonNullable<StudentReview['teacher_review']>, 'annotations'> | null;
}
