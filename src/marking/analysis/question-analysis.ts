import type { QuestionContent } from '../../contract/question.ts';
import { sum } from '../../contract/scores.ts';
import { splitSentences } from '../../korean/sentences.ts';
import { LabelReader } from '../text/labels.ts';
import { loadParser, type Parser } from '../text/morphemes.ts';
import { plainText } from '../text/plain-text.ts';
import { concernsOf, criteriaFor } from './criteria.ts';
import { phrasingOf } from './grammar.ts';
import { best, shared, tally } from './measures.ts';
import { readTasks, type Task } from './tasks.ts';

interface Statement {
  text: string;
  terms: Set<string>;
}

export interface PassageProfile {
  key: string;
  sentences: Statement[];
  terms: Set<string>;
  /** Terms that few of the other passages share, and so show which passage a sentence draws on. */
  ownTerms: Set<string>;
  /** What the 논제 calls its subject, such as a character or ㉠. To use one is as good as naming the passage. */
  aliases: string[];
}

/** Something that a good answer says. */
export interface ExpectedPoint extends Statement {
  origin: 'sample' | 'rubric' | 'passage';
  passages: string[];
}

export interface QuestionAnalysis {
  parse: Parser;
  labels: LabelReader;
  passages: PassageProfile[];
  /** What the 논제 asks to be used. An entry with several keys is met by any one of them. */
  required: string[][];
  tasks: Task[];
  /** Whether the answer is meant to end by saying what should be done. */
  asksForProposal: boolean;
  points: ExpectedPoint[];
  /** The sides into which the sample answer sorts the passages, where the 논제 asks for that. */
  sides: string[][];
  /** Each term of the question, with the number of its sentences that use it. */
  vocabulary: Map<string, number>;
  instructionTerms: Set<string>;
  /** The terms of each criterion, in order. */
  criterionTerms: { title: Set<string>; all: Set<string> }[];
  phrasing: Set<string>;
}

const MOST_POINTS = 80;
const LEAST_TERMS = 3;

function statementsOf(text: string, parse: Parser): Statement[] {
  return splitSentences(text).map((sentence) => ({ text: sentence.text, terms: parse(sentence.text).terms }));
}

function aliasesOf(key: string, question: QuestionContent, parse: Parser, labels: LabelReader): string[] {
  const instruction = plainText(question.instruction);
  const isElsewhere = (word: string) => question.passages.some((one) => one.key !== key && one.content.includes(word));
  const subjects = labels
    .mentions(instruction)
    .filter((mention) => mention.key === key)
    .flatMap(({ end }) => /^(?:의|에서) ([가-힣A-Z]{2,6})[이가은는] /.exec(instruction.slice(end, end + 12))?.[1] ?? [])
    .filter((word) => /[A-Z]/.test(word) || parse(word).terms.size > 0);
  const marks = (instruction.match(/[㉠-㉭ⓐ-ⓩ]/g) ?? []).filter((mark) =>
    question.passages.some((one) => one.key === key && one.content.includes(mark)),
  );
  return [...new Set([...subjects, ...marks])].filter((word) => !isElsewhere(word));
}

function profilePassages(question: QuestionContent, parse: Parser, labels: LabelReader): PassageProfile[] {
  const passages = question.passages.map(({ key, content }) => {
    const sentences = statementsOf(plainText(content), parse);
    const aliases = aliasesOf(key, question, parse, labels);
    return { key, sentences, aliases, terms: new Set(sentences.flatMap(({ terms }) => [...terms])) };
  });
  const spread = tally(passages.flatMap(({ terms }) => [...terms]));
  const few = Math.max(1, passages.length / 3);
  return passages.map((passage) => ({
    ...passage,
    ownTerms: new Set([...passage.terms].filter((term) => (spread.get(term) ?? 0) <= few)),
  }));
}

/** The passages that a sentence is about: those it names, else the one it clearly draws on, else those of the sentence before. */
export function attribute(
  terms: Set<string>,
  named: string[],
  previous: string[],
  passages: PassageProfile[],
): string[] {
  if (named.length) return named;
  const pull = ({ key, ownTerms }: PassageProfile) =>
    shared(terms, ownTerms).length + (previous.includes(key) ? 1.5 : 0);
  const [first, second] = best(passages, 2, pull);
  if (!first || previous.includes(first.key)) return previous;
  if (pull(first) < 2 || (second && pull(first) === pull(second))) return previous;
  // Two words may be shared by chance, which is too little to leave the passage under discussion.
  return pull(first) < 3 && previous.length === 1 ? [...previous, first.key] : [first.key];
}

function samplePoints(sample: string, parse: Parser, labels: LabelReader, passages: PassageProfile[]): ExpectedPoint[] {
  return sample.split('\n').flatMap((paragraph) => {
    let about: string[] = [];
    return statementsOf(paragraph, parse).map((statement) => {
      about = attribute(statement.terms, labels.named(statement.text), about, passages);
      return { ...statement, origin: 'sample' as const, passages: about };
    });
  });
}

/** The sentences whose terms recur most in their passage and in what the question says of it. */
function centralSentences(passage: PassageProfile, stressed: ReadonlySet<string>, count: number): Statement[] {
  const recurrence = tally(passage.sentences.flatMap(({ terms }) => [...terms]));
  const weight = (term: string) => Math.log(recurrence.get(term) ?? 1) + (stressed.has(term) ? 2 : 0.1);
  return best(passage.sentences, count, ({ terms }) => sum([...terms].map(weight)) / Math.sqrt(terms.size + 4));
}

function requiredPassages(instruction: string, labels: LabelReader): string[][] {
  const groups = labels.groups(instruction);
  const choices = groups.filter((group) => group.either).map((group) => group.keys);
  const named = groups.length ? labels.named(instruction) : labels.keys;
  const fixed = named.filter((key) => !choices.flat().includes(key));
  return [...labels.keys.filter((key) => fixed.includes(key)).map((key) => [key]), ...choices];
}

function sidesOf(sample: string, labels: LabelReader): string[][] {
  const sides: string[][] = [];
  for (const { keys } of labels.groups(sample)) {
    const isNew = !keys.some((key) => sides.flat().includes(key));
    if (isNew && keys.length > 1 && keys.length < labels.keys.length) sides.push(keys);
  }
  return sides.length > 1 ? sides : [];
}

function analyse(question: QuestionContent, parse: Parser): QuestionAnalysis {
  const { intention, explanation, criteria } = question.rubric;
  const sample = plainText(question.rubric.sampleAnswer);
  const instruction = plainText(question.instruction);
  const labels = new LabelReader(question.passages.map(({ key }) => key));
  const passages = profilePassages(question, parse, labels);
  const instructionTerms = parse(instruction.replace(/[^.]{0,40}(?:분량|띄어쓰기)[^.]{0,60}/g, '')).terms;

  const contentCriteria = criteria.filter((criterion) => concernsOf(criterion, labels).includes('content'));
  const rubricText = [...contentCriteria.map(({ description }) => description), intention, explanation].join('\n');
  const rubric = statementsOf(plainText(rubricText), parse);
  const fromSample = samplePoints(sample, parse, labels, passages);
  // A rubric sentence that names no passage, or a great many, describes the exam rather than the answer.
  const fromRubric = rubric
    .map((statement) => ({ ...statement, origin: 'rubric' as const, passages: labels.named(statement.text) }))
    .filter((point) => point.passages.length === 1 || point.passages.length === 2);
  const stated = [...fromSample, ...fromRubric].filter(({ terms }) => terms.size >= LEAST_TERMS).slice(0, MOST_POINTS);
  const stressed = new Set([...instructionTerms, ...rubric.flatMap(({ terms }) => [...terms])]);
  const fromPassages = passages
    .filter(({ key }) => !stated.some((point) => point.passages.includes(key)))
    .flatMap((passage) =>
      centralSentences(passage, stressed, 3).map((one) => ({
        ...one,
        origin: 'passage' as const,
        passages: [passage.key],
      })),
    );

  const tasks = readTasks(instruction, labels);
  const everything = [...passages.flatMap(({ sentences }) => sentences), ...fromSample, ...rubric];
  return {
    parse,
    labels,
    passages,
    required: requiredPassages(instruction, labels),
    tasks,
    asksForProposal:
      tasks.some(({ kind }) => kind === '해결 방안' || kind === '견해') ||
      /제[안언]|방향|정책|[어해아]야 /.test(instruction),
    points: [...stated, ...fromPassages],
    sides: tasks.some(({ kind }) => kind === '분류') ? sidesOf(sample, labels) : [],
    vocabulary: tally([...instructionTerms, ...everything.flatMap(({ terms }) => [...terms])]),
    instructionTerms,
    criterionTerms: criteriaFor(question).map(({ title, description }) => ({
      title: parse(title).terms,
      all: parse(`${title}\n${description}`).terms,
    })),
    phrasing: phrasingOf(everything.map(({ text }) => text)),
  };
}

/** A class answers the same few questions, so recent analyses are kept. */
const recent = new Map<string, QuestionAnalysis>();
const KEPT = 16;

export async function analyseQuestion(question: QuestionContent): Promise<QuestionAnalysis> {
  const key = JSON.stringify([question.instruction, question.passages, question.rubric]);
  const analysis = recent.get(key) ?? analyse(question, await loadParser());
  recent.delete(key);
  recent.set(key, analysis);
  for (const oldest of [...recent.keys()].slice(0, -KEPT)) recent.delete(oldest);
  return analysis;
}
