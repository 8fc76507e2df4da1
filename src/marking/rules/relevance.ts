import { sum } from '../../contract/scores.ts';
import type { AnswerAnalysis } from '../analysis/answer-analysis.ts';
import { best, shared, tally } from '../analysis/measures.ts';
import type { QuestionAnalysis } from '../analysis/question-analysis.ts';
import type { Irrelevance } from '../judge.ts';

const SUBJECT_TERMS = 12;
/** With fewer terms than this, a question is little more than its 논제. */
const BARE_QUESTION = 40;
/** In a very short answer one everyday word, shared by chance, is already a large share. */
const FEWEST_SHARED_TERMS = 3;
/** An answer in other words varies them; one on another subject keeps repeating that subject's nouns. */
const FEWEST_REFRAINS = 8;
const isNoun = (term: string) => !term.endsWith('다');

/** The nouns that the question keeps coming back to. */
function subjectOf({ vocabulary, instructionTerms }: QuestionAnalysis): string[] {
  const nouns = [...vocabulary].filter(([term]) => isNoun(term));
  return best(nouns, SUBJECT_TERMS, ([term, count]) => count * (instructionTerms.has(term) ? 3 : 1)).map(
    ([term]) => term,
  );
}

/** Whether some sentence names a passage and is made largely of details that no other passage has. */
function citesDetail({ passages }: QuestionAnalysis, { sentences }: AnswerAnalysis): boolean {
  return sentences.some(({ named, terms }) =>
    passages.some(
      ({ key, ownTerms }) =>
        shared(terms, ownTerms).length >= Math.max(FEWEST_SHARED_TERMS, terms.size * 0.6) && named.includes(key),
    ),
  );
}

/**
 * Few shared words do not make an answer irrelevant, for a good paraphrase shares few too. It is irrelevant when it has
 * next to no contact with the question, or when it keeps returning to a subject that the question hardly mentions.
 */
function isIrrelevant(question: QuestionAnalysis, answer: AnswerAnalysis): boolean {
  const { sentences, familiarity } = answer;
  const { vocabulary, instructionTerms } = question;
  if (vocabulary.size < BARE_QUESTION) return vocabulary.size > 0 && familiarity === 0;
  if (citesDetail(question, answer)) return false;

  const subject = new Set([...subjectOf(question), ...instructionTerms]);
  const used = [...tally(sentences.flatMap(({ terms, repeated }) => (repeated ? [] : [...terms])))];
  const size = sum(used.map(([, count]) => count)) || 1;
  const leading = (test: (term: string, count: number) => boolean) =>
    best(used, 3, ([term, count]) => (isNoun(term) && test(term, count) ? count : 0)).map(([, count]) => count);
  // A word built on one of the subject's is the same subject in other words.
  const isKin = (term: string) => [...subject].some((word) => word.length > 1 && term.startsWith(word));
  const onSubject = sum(leading((term) => subject.has(term) || isKin(term)));
  const elsewhere = sum(leading((term, count) => count > 3 * (vocabulary.get(term) ?? 0)).map((count) => count - 1));

  const sharedTerms = used.filter(([term]) => vocabulary.has(term)).length;
  const namesPassage = sentences.some(({ named }) => named.length > 0);
  const hasNoContact = !namesPassage && onSubject === 0 && (familiarity < 0.2 || sharedTerms < FEWEST_SHARED_TERMS);
  const hasOtherSubject = familiarity < 0.45 && elsewhere / size > 0.06 && elsewhere > onSubject;
  const ownRefrains = sum(
    used.map(([term, count]) => (count > 1 && isNoun(term) && !vocabulary.has(term) ? count : 0)),
  );
  const hasOtherWords = familiarity < 0.3 && ownRefrains >= Math.max(FEWEST_REFRAINS, size * 0.15);
  return familiarity === 0 || hasNoContact || hasOtherSubject || hasOtherWords;
}

export function irrelevanceOf(question: QuestionAnalysis, answer: AnswerAnalysis): Irrelevance | null {
  if (!isIrrelevant(question, answer)) return null;
  const subject = subjectOf(question)
    .slice(0, 3)
    .map((term) => `‘${term}’`)
    .join(', ');
  return {
    relevant: false,
    reason: `이 문제의 중심 내용(${subject} 등)을 거의 다루지 않아 논제와 무관한 답안으로 보았습니다.`,
    doubts: ['쓰인 낱말만으로 논제와 무관하다고 판단했으므로 확인이 필요합니다.'],
  };
}
