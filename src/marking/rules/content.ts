import type { Criterion } from '../../contract/question.ts';
import { withParticle } from '../../korean/particles.ts';
import type { AnalysedSentence } from '../analysis/answer-analysis.ts';
import { best, shared } from '../analysis/measures.ts';
import { taskKindsIn } from '../analysis/tasks.ts';
import { type Bearing, bearingOf, MOST_CITED } from './bearing.ts';
import { coverTerms, type Met, sentencesOn, tellingTerms } from './coverage.ts';
import { isQueried, partsOf, type Reading, type Scope } from './rating.ts';
import {
  DONE,
  type Gap,
  listLabels,
  listWords,
  missedPoints,
  numbered,
  passageGap,
  pointGap,
  taskGap,
} from './wording.ts';

export interface Appraisal extends Met {
  /** What was done well, if anything, in one sentence. */
  merit: string | null;
  /** Those that are most its own come first. */
  gaps: Gap[];
}

/** From this level up, a criterion draws advice only for something definite. */
export const NEARLY_FULL = 0.9;

/** The ideas that a criterion itself names, as far as the question bears them out. */
function namedIdeas(text: string, keys: string[], { question, answer, coverage }: Reading) {
  const inMaterial = (term: string) =>
    question.passages.some(({ terms }) => terms.has(term)) ||
    question.points.some(({ origin, terms }) => origin === 'sample' && terms.has(term));
  const terms = tellingTerms(new Set([...question.parse(text).terms].filter(inMaterial)), question);
  if (terms.size < 2) return null;
  return { ...coverTerms(terms, sentencesOn(keys, answer.sentences), coverage.expected), terms };
}

function scopeOf(reading: Reading, text: string, keys: string[]): Scope {
  const { coverage } = reading;
  const named = coverage.passages.filter(({ passage }) => keys.includes(passage.key));
  const kinds = taskKindsIn(text);
  const asked = coverage.tasks.filter(({ task }) => kinds.includes(task.kind));
  const related = coverage.tasks.filter(({ task }) => !keys.length || task.passages.some((key) => keys.includes(key)));
  const tasks = (asked.length ? asked : related).map((covered) => {
    const own = covered.task.passages.filter((key) => keys.includes(key));
    if (!own.length || !covered.missing.length) return covered;
    const missing = covered.missing.filter((key) => own.includes(key));
    return { ...covered, missing, level: 1 - missing.length / own.length };
  });
  return { passages: named.length ? named : coverage.passages, tasks, ideas: namedIdeas(text, keys, reading) };
}

/** Whole words of the text read better than the parts that were matched. */
function wordsFor(terms: string[], text: string, { question }: Reading): string[] {
  const nouns = question.parse(text).words.map((word) =>
    word
      .filter(({ pos }) => /^(?:NNG|NNP|XPN|XR)$/.test(pos))
      .map((token) => token.text)
      .join(''),
  );
  return [...new Set(terms.flatMap((term) => nouns.find((noun) => noun.includes(term)) ?? []))].slice(0, 3);
}

/** A criterion with no matter of its own is shown by the sentences that do its task, or else by one for each passage. */
function evidenceFor(reading: Reading, { passages, tasks }: Scope, text: string, keys: string[]): AnalysedSentence[] {
  const kinds = taskKindsIn(text);
  const doing = tasks.flatMap(({ task, evidence }) => (kinds.includes(task.kind) ? sentencesOn(keys, evidence) : []));
  const parts = partsOf(reading, passages);
  const leading = parts.flatMap(({ evidence }) => evidence.slice(0, parts.length > 1 ? 1 : 2));
  return [...new Set(doing.length ? doing : leading)].filter(({ hollow }) => !hollow).slice(0, MOST_CITED);
}

function meritOf(sound: AnalysedSentence[], words: string[], { passages }: Scope): string | null {
  if (!sound.length) return null;
  if (words.length > 1) return `${numbered(sound)}에서 ${listWords(words)}에 관해 썼습니다.`;
  const about = passages
    .map(({ passage }) => passage.key)
    .filter((key) => sound.some((one) => one.about.includes(key)));
  return `${numbered(sound)}에서 ${about.length ? `${listLabels(about)}의` : '논제가 묻는'} 내용을 다루었습니다.`;
}

function ideaGaps(reading: Reading, { ideas }: Scope, { terms }: Bearing, text: string): Gap[] {
  if (!ideas || ideas.level >= DONE) return [];
  const used = new Set(reading.answer.sentences.flatMap((one) => (one.credit > 0 ? [...one.terms] : [])));
  const absent = shared(ideas.terms, terms).filter((term) => !used.has(term));
  const lacking = wordsFor(absent, text, reading);
  if (lacking.length < 2) return [];
  const words = listWords(lacking);
  return [
    {
      problem: `채점 기준이 짚는 ${words}에 해당하는 내용은 찾지 못했습니다.`,
      remedy: `${withParticle(words, '이/가')} 논제와 어떻게 이어지는지 밝혀 보세요.`,
    },
  ];
}

/** Judges what one criterion asks for. */
export function appraiseContent(reading: Reading, criterion: Criterion): Appraisal {
  const { question, answer } = reading;
  const text = `${criterion.title}\n${criterion.description}`;
  // A title names the passage being judged; its description also names those that serve as grounds.
  const titled = question.labels.named(criterion.title);
  const mentioned = titled.length ? titled : question.labels.named(text);
  const scope = scopeOf(reading, text, mentioned);
  const { passages, tasks } = scope;
  const { level, earned } = reading.rate(scope);

  // Of alternatives, the student is told only about the one chosen.
  const keys = passages.map(({ passage }) => passage.key).filter((key) => mentioned.includes(key));
  const isPassedOver = !keys.length && passages.some(({ choices }) => choices.some((key) => mentioned.includes(key)));
  const bearing = bearingOf(reading, criterion, keys);
  // Sentences on other matters are no evidence for a criterion whose own matter is missing.
  const isMissing = bearing.points.length > 0 && level < 0.5 && reading.coverage.expected >= 0.6;
  const fallback = isMissing ? [] : evidenceFor(reading, scope, text, keys);
  const cited = bearing.sentences.length ? bearing.sentences : fallback;
  const sound = cited.filter(({ number }) => !isQueried(reading, number));
  const shown = [...bearing.terms].filter(
    (term) => question.vocabulary.has(term) && sound.some(({ terms }) => terms.has(term)),
  );

  const queries = reading.queries.filter(
    (query) => !keys.length || !query.passages.length || query.passages.some((key) => keys.includes(key)),
  );
  const isCited = (gap: Gap) => cited.some(({ number }) => number === gap.sentence);
  const untouched = passages.filter(({ evidence }) => !evidence.length);
  const isTouched = (key: string) => !untouched.some(({ passage }) => passage.key === key);
  const thin = best(
    passages.filter(({ evidence }) => evidence.length),
    2,
    (covered) => DONE - covered.level,
  );
  const ofPassages = !bearing.points.length && keys.length ? passages.flatMap(({ points }) => points) : [];
  // Of a passage that is missing altogether it is enough to say so once.
  const missed = missedPoints([...bearing.points, ...ofPassages]).filter(({ point }) =>
    point.passages.every(isTouched),
  );
  const unfinished = tasks.filter(
    ({ level: done, missing }) => done < DONE && (!missing.length || missing.some(isTouched)),
  );
  return {
    level,
    evidence: cited,
    merit: earned >= 0.2 ? meritOf(sound, wordsFor(shown, text, reading), scope) : null,
    gaps: [
      ...queries.filter(isCited),
      ...untouched.map((covered) => passageGap(covered, answer.sentences)),
      ...(keys.length === 1 || !cited.length ? queries : []),
      ...(level < NEARLY_FULL ? missed.map((point) => pointGap(point, cited)) : []),
      // Words that are absent prove nothing against an answer that scores well without them.
      ...(level < DONE && !isPassedOver ? ideaGaps(reading, scope, bearing, text) : []),
      ...(level < NEARLY_FULL ? unfinished.map(taskGap) : []),
      ...(level < NEARLY_FULL && !bearing.points.length
        ? thin.map((covered) => passageGap(covered, answer.sentences))
        : []),
    ],
  };
}
