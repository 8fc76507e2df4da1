import { paperInfoView, questionView } from '../papers/views.ts';
import type { Db } from '../platform/db/database.ts';
import { questionsAskedIn } from './asked.ts';
import { type AssessmentRow, getAssessment, participantsOf } from './assessment-queries.ts';
import { durationOf } from './deadline.ts';

export const standingView = ({ attempt, submissionId }: Pick<AssessmentRow, 'attempt' | 'submissionId'>) => ({
  has_submitted: attempt?.submittedAt != null,
  started_at: attempt?.startedAt ?? null,
  submitted_at: attempt?.submittedAt ?? null,
  submission_id: submissionId,
  deadline_at: attempt?.deadlineAt ?? null,
  extra_minutes: attempt?.extraMinutes ?? 0,
  auto_submitted: attempt?.autoSubmitted ?? false,
  expired: attempt?.expiredAt != null,
});

export const assessmentView = ({ assessment, paper, university, attempt, ...counts }: AssessmentRow) => ({
  id: assessment.id,
  kind: assessment.kind,
  title: assessment.title,
  description: assessment.description,
  exam_paper_id: paper.id,
  exam_paper: paperInfoView(paper, university),
  exam_paper_title: paper.title,
  exam_paper_deleted: paper.deletedAt !== null,
  university_name: university.name,
  question_count: assessment.kind === 'rewrite' ? 1 : counts.questionCount,
  question_ids: assessment.questionIds,
  participant_count: counts.participantCount,
  submission_count: counts.submissionCount,
  settings: assessment.settings,
  duration_minutes: durationOf(assessment.settings, paper.durationMinutes, attempt),
  created_at: assessment.createdAt,
});

/** An assessment with where one student stands in it. */
export const studentAssessmentView = (row: AssessmentRow) => ({
  ...assessmentView(row),
  ...standingView(row),
  is_participant: row.attempt !== null,
});

export const participantView = (participant: Awaited<ReturnType<typeof participantsOf>>[number]) => ({
  ...standingView(participant),
  id: participant.attempt.id,
  student_id: participant.attempt.studentId,
  student: { name: participant.name, student_number: participant.studentNumber },
  invited_at: participant.attempt.invitedAt,
});

export async function presentAssessment(db: Db, id: number) {
  const row = await getAssessment(db, id);
  const participants = await participantsOf(db, id);
  const questions = await questionsAskedIn(db, row.assessment);
  return {
    ...assessmentView(row),
    version: row.assessment.version,
    student_ids: participants.map(({ attempt }) => attempt.studentId),
    participants: participants.map(participantView),
    questions: questions.map(questionView),
  };
}
