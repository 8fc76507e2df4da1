export const classViewHref = (assessmentId: number, questionId: number) =>
  `/evaluations/class/${assessmentId}/${questionId}`;

export const questionFormHref = (paperId: number, questionId: number) =>
  `/exam-papers/${paperId}/questions/${questionId}/edit`;
