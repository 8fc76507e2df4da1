import type { QuestionContent } from '../../contract/question.ts';

interface LabelledAnswer {
  text: string;
  /** A final score, from 0 to 100. */
  label: number;
  /** The writer's name and student number, which a language model must not be sent. */
  privateWords?: string[];
}

export interface LabelledQuestion {
  question: QuestionContent;
  answers: LabelledAnswer[];
}
