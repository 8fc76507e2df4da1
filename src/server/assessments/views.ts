import { questionsOfPaper } from '../papers/queries.ts';
import { paperInfoView, questionView } from '../papers/views.ts';
import type { Db } from '../platform/db/database.ts';
import { type AssessmentRow, getAssessment, participantsOf } from './queries.ts';

export const standingView = ({ attempt, submissionId }: Pick<AssessmentRow, 'attempt' | 'submissionId'>) => ({
  has_submitted: attempt?.submittedAt != null,
  started_at: attempt?.startedAt ?? null,
  submitted_at: attempt?.submittedAt ?? null,
  submission_id: submissionId,
});

export const assessmentView = ({ assessment, paper, university, ...counts }: AssessmentRow) => ({
  id: assessment.id,
  kind: assessment.kind,
  title: assessment.title,
  description: assessment.description,
  exam_paper_id: paper.id,
  exam_paper: paperInfoView(paper, university),
  exam_paper_title: paper.title,
  university_name: university.name,
  question_count: counts.questionCount,
  participant_count: counts.participantCount,
  submission_count: counts.submissionCount,
  settings: assessment.settings,
  created_at: assessment.createdAt,
});

/** An assessment with where one student stands in it. */
export const studentAssessmentView = (row: AssessmentRow) => ({
  ...assessmentView(row),
  ...standingView(row),
  is_participant: row.attempt !== null,
});

export async function presentAssessment(db: Db, id: number) {
  const row = await getAssessment(db, id);
  const participants = await participantsOf(db, id);
  const questions = await questionsOfPaper(db, row.paper.id);
  return {
    ...assessmentView(row),
    student_ids: participants.map(({ attempt }) => attempt.studentId),
    participants: participants.map((participant) => ({
      ...standingView(participant),
      id: participant.attempt.id,
      student_id: participant.attempt.studentId,
      student: { name: participant.name, student_number: participant.studentNumber },
      invited_at: participant.attempt.invitedAt,
    })),
    questions: questions.map(questionView),
  };
}
