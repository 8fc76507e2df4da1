import { isSame } from '../../contract/merge.ts';
import type { QuestionContent } from '../../contract/question.ts';

type MarkingTerms = Pick<QuestionContent, 'rubric' | 'base_score' | 'length' | 'length_bands' | 'kind' | 'answer_key'>;

/** All that a correction can bring to an answer. The 논제 and passages stay as the student had them. */
export const markingTermsOf = ({ rubric, base_score, length, length_bands, kind, answer_key }: MarkingTerms) => ({
  rubric,
  base_score,
  length,
  length_bands,
  kind,
  answer_key,
});

/** Confirming a proposed point as it is changes nothing for an answer. */
const comparable = (terms: MarkingTerms) => ({
  ...markingTermsOf(terms),
  rubric: { ...terms.rubric, keyPoints: terms.rubric.keyPoints.map(({ proposed: _, ...point }) => point) },
});

export const isMarkedAlike = (one: MarkingTerms, other: MarkingTerms) => isSame(comparable(one), comparable(other));
