import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { questionLabel } from '../../../contract/question-heading.ts';

export const labelOf = (question: StudentQuestion) => questionLabel(question.question_number, question.title);
