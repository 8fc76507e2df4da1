import { withParticle } from '../../korean/particles.ts';
import type { AnalysedSentence, AnswerAnalysis } from '../analysis/answer-analysis.ts';
import { best, shared } from '../analysis/measures.ts';
import type { QuestionAnalysis } from '../analysis/question-analysis.ts';
import type { SentenceRemark } from '../judge.ts';
import { labelOf } from '../text/labels.ts';

export interface Misattribution extends SentenceRemark {
  /** The passages that the sentence seems to get wrong. */
  passages: string[];
}

/** A sentence that criticises or applies one passage rightly uses the words of another. */
const RELATES = /달리|반면|비해|처럼|간과|놓[치친]|못[한하]|않|없|한계|비판|어렵|해당|적용|비추어|야 한다/;

function givenToWrongPassage(sentence: AnalysedSentence, question: QuestionAnalysis): Misattribution | null {
  const [mention, ...others] = question.labels.mentions(sentence.text);
  if (!mention || others.length || RELATES.test(sentence.text)) return null;
  if (!/^(?:[은는]|에서는|에 따르면) /.test(sentence.text.slice(mention.end))) return null;

  // What the rubric says of the named passage belongs to it, wherever the words come from.
  const rightful = new Set(
    [
      ...question.passages.filter(({ key }) => key === mention.key),
      ...question.points.filter(({ passages }) => passages.includes(mention.key)),
    ].flatMap(({ terms }) => [...terms]),
  );
  const foreign = [...sentence.terms].filter((term) => !rightful.has(term));
  const [origin] = best(question.passages, 1, ({ ownTerms }) => shared(foreign, ownTerms).length);
  const borrowed = origin ? shared(foreign, origin.ownTerms).length : 0;
  if (!origin || borrowed < 3 || borrowed <= sentence.terms.size - foreign.length) return null;

  const [source] = best(origin.sentences, 1, ({ terms }) => shared(foreign, terms).length);
  return {
    kind: 'attribution',
    sentence: sentence.number,
    passages: [mention.key],
    message: `${labelOf(mention.key)}의 내용이 맞나요? 쓰인 말은 ${labelOf(origin.key)}에 더 가깝습니다.`,
    source: source ? { key: origin.key, quote: source.text } : null,
  };
}

function putOnWrongSide(sentence: AnalysedSentence, { labels, sides }: QuestionAnalysis): Misattribution | null {
  if (!sides.length) return null;
  const sideOf = (key: string) => sides.findIndex((side) => side.includes(key));
  for (const { keys, end } of labels.groups(sentence.text)) {
    const [first, ...rest] = keys.filter((key) => sideOf(key) >= 0);
    const stranger = rest.find((key) => first && sideOf(key) !== sideOf(first));
    const contrasts = /^.{0,20}(?:달리|다르|차이|대립|상반|반대)/.test(sentence.text.slice(end));
    if (!first || !stranger || contrasts || keys.length >= sides.flat().length) continue;
    const pair = `${withParticle(labelOf(first), '과/와')} ${withParticle(labelOf(stranger), '이/가')}`;
    return {
      kind: 'attribution',
      sentence: sentence.number,
      passages: keys,
      message: `${pair} 같은 입장인가요? 예시 답안은 둘을 서로 다른 입장으로 나눕니다.`,
      source: null,
    };
  }
  return null;
}

/** Sentences that give one passage's claim to another, or put opposed passages on one side. */
export function findMisattributions(question: QuestionAnalysis, answer: AnswerAnalysis): Misattribution[] {
  return answer.sentences
    .filter(({ named, repeated }) => named.length && !repeated)
    .flatMap((sentence) => putOnWrongSide(sentence, question) ?? givenToWrongPassage(sentence, question) ?? []);
}
