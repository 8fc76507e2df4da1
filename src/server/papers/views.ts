import type { PaperInfo } from '../../contract/calls/papers.ts';
import type { papers, questions, universities } from '../platform/db/schema/papers.ts';

export type PaperRow = typeof papers.$inferSelect;
export type UniversityRow = typeof universities.$inferSelect;
export type QuestionRow = typeof questions.$inferSelect;

export function paperInfoView(paper: PaperRow, university: UniversityRow): PaperInfo {
  const { type, description, additional_info } = paper.data;
  return {
    id: paper.id,
    title: paper.title,
    year: paper.year,
    university_id: paper.universityId,
    university,
    data: { type, description, additional_info },
    duration_minutes: paper.durationMinutes,
    is_sample: paper.isSample,
  };
}

/** What staff and students both get of a paper. */
export function paperView(paper: PaperRow, university: UniversityRow, questionCount: number) {
  return {
    ...paperInfoView(paper, university),
    data: paper.data,
    universityId: paper.universityId,
    question_count: questionCount,
    created_at: paper.createdAt,
  };
}

/** The staff shape. A student's reply schema takes the rubric and the answer key out. */
export function questionView(question: Omit<QuestionRow, 'deletedAt' | 'title' | 'instruction' | 'version'>) {
  const { instruction, passages, rubric, ...fields } = question.content;
  return {
    ...fields,
    id: question.id,
    exam_paper_id: question.paperId,
    question_number: question.number,
    content: { instruction, passages, rubric },
    blank_count: fields.kind === 'short' ? Math.max(1, fields.answer_key.length) : 0,
    created_at: question.createdAt,
    updated_at: question.updatedAt,
  };
}

export const savedQuestionView = (question: QuestionRow) => ({ ...questionView(question), version: question.version });
