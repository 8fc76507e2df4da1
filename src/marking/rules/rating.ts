import { type AnswerAnalysis, substanceOf } from '../analysis/answer-analysis.ts';
import { mean, ramp } from '../analysis/measures.ts';
import type { QuestionAnalysis } from '../analysis/question-analysis.ts';
import type { JudgeTask, SentenceRemark } from '../judge.ts';
import type { Misattribution } from './attribution.ts';
import { type Coverage, coverTerms, type Met, type PassageCoverage, type TaskCoverage } from './coverage.ts';
import type { Gap } from './wording.ts';

/** What the rules find in an answer. */
export interface Survey {
  task: JudgeTask;
  question: QuestionAnalysis;
  answer: AnswerAnalysis;
  coverage: Coverage;
}

/** The part of the question that one criterion is about. */
export interface Scope {
  passages: PassageCoverage[];
  tasks: TaskCoverage[];
  /** The ideas that the criterion itself names. */
  ideas: (Met & { terms: ReadonlySet<string> }) | null;
}

export interface Rating {
  level: number;
  /** The level without what is given for merely citing the right passages. */
  earned: number;
}

/** A sentence that seems to get a passage wrong. */
export interface Query extends Gap {
  sentence: number;
  passages: string[];
  /** Null when the suspicion is too slight to be put on the text. */
  remark: SentenceRemark | null;
}

/** What a judge makes of an answer. The feedback is written from this, whichever judge it is. */
export interface Reading extends Survey {
  rate(scope: Scope): Rating;
  /** The gravest first. */
  queries: Query[];
  /** What this judge can vouch for in a passage well handled. It follows “(가)의”. */
  praise: string;
}

export const isQueried = ({ queries }: Reading, number: number) => queries.some(({ sentence }) => sentence === number);

export const queryOf = ({ passages, ...remark }: Misattribution): Query => ({
  sentence: remark.sentence,
  passages,
  remark,
  problem: `${remark.sentence}번 문장: ${remark.message}`,
  remedy: `${remark.sentence}번 문장을 제시문과 대조해, 어느 제시문의 주장인지 다시 확인해 보세요.`,
});

/** Any essay on the topic matches this much by chance, and no honest one matches more than `FULL`. */
const CHANCE = 0.15;
const FULL = 0.88;
/** What is left for finding and citing the right passages when nothing is made of them. */
const CITING = 0.15;

/** The most that the freest paraphrase can earn, since words cannot show that it is right. */
const ON_TRUST = 0.72;

/** How far the answer is the student's own argued prose. Register counts here, and spelling does not. */
export function genuineness({ task, answer }: Survey): number {
  const { sentences, copiedShare, repeatedShare, vagueShare, coherence } = answer;
  const lapses = task.advice.filter(({ kind }) => kind === 'style');
  const loose = mean(
    sentences.map(({ start, end }) => Number(lapses.some((one) => one.start >= start && one.start < end))),
  );
  // A lapse of style alone is no fault of content; it only adds to the signs of guessing.
  const chatter = 1.5 * vagueShare + Math.min(loose, 2 * vagueShare);
  return coherence * ramp(copiedShare + repeatedShare + chatter, 0.9, 0.1);
}

export function citingLevel({ answer }: Survey, passages: PassageCoverage[]): number {
  const cited = mean(passages.map(({ named }) => Number(named)));
  return CITING * cited * answer.coherence * ramp(answer.repeatedShare + answer.vagueShare, 0.5, 0);
}

/** With no passages and no sample, all that can be seen is whether the subject is developed with reasons. */
function development({ answer, question }: Survey): Met {
  const own = answer.sentences.filter(({ credit }) => credit > 0.5);
  const reasons = own.filter(({ text }) => /때문|므로|따라서|예를 들|예컨대|왜냐|그러나|반면/.test(text));
  const subject = coverTerms(question.instructionTerms, own);
  return {
    level: subject.level * mean([ramp(own.length, 0, 8), ramp(reasons.length, 0, 3)]),
    evidence: subject.evidence,
  };
}

export const partsOf = (survey: Survey, passages: PassageCoverage[]): Met[] =>
  [passages, survey.coverage.points].find((list) => list.length) ?? [development(survey)];

export const performed = (tasks: TaskCoverage[]) => (tasks.length ? mean(tasks.map(({ level }) => level)) : 1);

export function rateByWords(survey: Survey, { passages, tasks, ideas }: Scope): Rating {
  const levels = partsOf(survey, passages).map(({ level }) => level);
  // An answer is as good as its weakest required part allows, not only as its average.
  const breadth = passages.length ? mean([mean(levels), mean(levels), Math.min(...levels)]) : mean(levels);
  const ideaWeight = ideas ? survey.coverage.expected / 3 : 0;
  const grasp = breadth * (1 - ideaWeight) + (ideas?.level ?? 0) * ideaWeight;
  const worked = (0.8 + 0.2 * performed(tasks)) * (1 - survey.answer.retoldShare);
  const ceiling = ON_TRUST + (1 - ON_TRUST) * ramp(survey.coverage.expected, 0.3, 0.6);
  const earned =
    Math.min(ceiling, ramp(grasp * worked, CHANCE, FULL)) * genuineness(survey) * substanceOf(survey.answer);
  return { earned, level: Math.max(earned, citingLevel(survey, passages)) };
}
