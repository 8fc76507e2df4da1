import { sum } from '../../contract/scores.ts';
import type { AnalysedSentence, AnswerAnalysis } from '../analysis/answer-analysis.ts';
import { shared, tally } from '../analysis/measures.ts';
import type { ExpectedPoint, QuestionAnalysis } from '../analysis/question-analysis.ts';
import type { LabelReader } from '../text/labels.ts';
import { shinglesOf } from '../text/plain-text.ts';
import { bareStatement, clausesOf } from './clauses.ts';

/** A remedy or an objection rightly differs from the account of what it answers. */
type Stance = 'account' | 'remedy' | 'objection';

/** A statement as the model gets it. */
interface Unit {
  text: string;
  passages: string[];
  stance: Stance;
  bigrams: Set<string>;
}

/** Something that the student says. */
export interface Claim extends Unit {
  sentence: AnalysedSentence;
}

/** A whole sentence of the sample answer, the rubric or a passage, against which claims are checked. */
export interface Reference extends Unit {
  origin: ExpectedPoint['origin'];
  quote: string;
}

/** One clause of what a good answer says. */
export interface Idea extends Unit {
  point: ExpectedPoint;
  terms: Set<string>;
}

interface Material {
  references: Reference[];
  /** The most important first, and taking the passages in turn, so that any first few are a fair test. */
  ideas: Idea[];
}

const REMEDY = /야 [한하할]|필요가 있|필요하다|해결책|해법|방안|대책/;
const OBJECTION = /한계|간과|놓[치친쳤]|어렵|비현실|외면|무시|타당하지|설득력|낙관적|비판/;
/** What a rubric says of the exam and its sources, rather than of the subject. */
const EXAM_TALK = /교과서|교육과정|출제|발췌|재구성|수험생|학생|능력|문항|평가하|채점|[는은인]가\?|\d쪽/;
/** The passage that such a sentence names is not the one that it describes. */
const BY_COMPARISON = /^\S{1,12}[와과] (?:비교|달리)/;
/** A credit, a footnote or a question. */
const NO_STATEMENT = /^[―—*＊※]|\?$/;
const LEAST_TERMS = 3;

function stanceOf(sentence: string): Stance {
  if (OBJECTION.test(sentence)) return 'objection';
  return REMEDY.test(sentence) ? 'remedy' : 'account';
}

function unitOf(text: string, passages: string[], sentence: string): Unit {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  // A Korean word carries its meaning at the front; its last syllable is mostly grammar.
  const stems = words.map((word) => (word.length > 2 ? word.slice(0, -1) : word));
  const bigrams = new Set(stems.flatMap((stem) => [stem.slice(0, 1), ...shinglesOf(stem, 2)]));
  return { text, passages, stance: stanceOf(sentence), bigrams };
}

export const likeness = (one: Unit, other: Unit) =>
  shared(one.bigrams, other.bigrams).length / (Math.sqrt(one.bigrams.size * other.bigrams.size) || 1);

export const sharePassage = (one: Unit, other: Unit) => one.passages.some((key) => other.passages.includes(key));

function rankIdeas(question: QuestionAnalysis, points: ExpectedPoint[]): Idea[] {
  const stress = tally(question.points.flatMap(({ terms }) => [...terms]));
  const pool = points
    .flatMap((point) =>
      clausesOf(point.text, question.labels).map(({ text, named }) => ({
        ...unitOf(text, named.length ? named : point.passages, point.text),
        point,
        terms: question.parse(text).terms,
      })),
    )
    .filter(({ terms }) => terms.size >= LEAST_TERMS);
  const worth = new Map(
    pool.map((idea) => {
      const telling = [...idea.terms].filter((term) => !question.instructionTerms.has(term));
      const stressed = sum(telling.map((term) => Math.log(1 + (stress.get(term) ?? 0)))) / (idea.terms.size + 3);
      return [idea, stressed * (idea.point.origin === 'sample' ? 1 : 0.6)];
    }),
  );
  const ranked: Idea[] = [];
  while (worth.size) {
    const [[next] = []] = [...worth].sort((a, b) => b[1] - a[1]);
    if (!next) break;
    ranked.push(next);
    worth.delete(next);
    for (const [idea, value] of worth) {
      const sameSubject = idea.passages.join() === next.passages.join();
      worth.set(idea, value * (1 - likeness(idea, next) ** 2) * (sameSubject ? 0.85 : 1));
    }
  }
  return ranked;
}

/** A sentence whole, or in parts if it sets passages against each other: without labels, each half would pass for the other's. */
function sidesOf(sentence: string, passages: string[], labels: LabelReader): Unit[] {
  const clauses = clausesOf(sentence, labels);
  const contrasts = new Set(clauses.map(({ named }) => named.join()).filter(Boolean)).size > 1;
  if (!contrasts) return [unitOf(bareStatement(sentence, labels), passages, sentence)];
  return clauses.map(({ text, named }) => unitOf(text, named, sentence));
}

function gather(question: QuestionAnalysis): Material {
  const { labels } = question;
  const onSubject = question.points.filter(
    ({ origin, text }) => origin !== 'rubric' || !(EXAM_TALK.test(text) || BY_COMPARISON.test(text)),
  );
  const points = onSubject.length ? onSubject : question.points;
  const stated = points
    .filter(({ origin }) => origin !== 'passage')
    .flatMap(({ text, origin, passages }) =>
      sidesOf(text, passages, labels).map((side) => ({ ...side, origin, quote: text })),
    );
  const given = question.passages.flatMap(({ key, sentences }) =>
    sentences
      .filter(({ terms, text }) => terms.size >= LEAST_TERMS && !NO_STATEMENT.test(text))
      .map(({ text }) => ({
        ...unitOf(bareStatement(text, labels), [key], text),
        origin: 'passage' as const,
        quote: text,
      })),
  );
  return { references: [...stated, ...given], ideas: rankIdeas(question, points) };
}

const gathered = new WeakMap<QuestionAnalysis, Material>();

export function materialOf(question: QuestionAnalysis): Material {
  const material = gathered.get(question) ?? gather(question);
  gathered.set(question, material);
  return material;
}

/** Copied and repeated sentences earn nothing, so they are not read. */
const ownSentences = ({ sentences }: AnswerAnalysis) =>
  sentences.filter(({ credit, terms }) => credit > 0 && terms.size);

export function wholeClaims({ labels }: QuestionAnalysis, answer: AnswerAnalysis): Claim[] {
  return ownSentences(answer).flatMap((sentence) =>
    sidesOf(sentence.text, sentence.about, labels).map((side) => ({ ...side, sentence })),
  );
}

export function clauseClaims({ labels }: QuestionAnalysis, answer: AnswerAnalysis): Claim[] {
  return ownSentences(answer)
    .filter(({ terms, text }) => terms.size >= LEAST_TERMS && !text.endsWith('?'))
    .flatMap((sentence) =>
      clausesOf(sentence.text, labels).map(({ text, named }) => ({
        ...unitOf(text, named.length ? named : sentence.about, sentence.text),
        sentence,
      })),
    );
}
