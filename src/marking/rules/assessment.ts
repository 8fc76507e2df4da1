import type { Criterion } from '../../contract/question.ts';
import { withParticle } from '../../korean/particles.ts';
import { concernsOf } from '../analysis/criteria.ts';
import { best, mean, ramp } from '../analysis/measures.ts';
import { type Assessment, type CriterionVerdict, type SentenceRemark, TOP_LEVEL } from '../judge.ts';
import { labelOf } from '../text/labels.ts';
import { wholeAnswerGaps } from './answer-gaps.ts';
import { MOST_CITED } from './bearing.ts';
import { CONDUCT_CHECKS } from './conduct.ts';
import { type Appraisal, appraiseContent, NEARLY_FULL } from './content.ts';
import { isQueried, type Reading } from './rating.ts';
import { cite, DONE, type Gap, listWords, missedPoints, nameOf, passageGap, pointGap, taskGap } from './wording.ts';

const MOST_LISTED = 4;
/** From this level up, a passage counts as properly handled. */
const HANDLED = 0.65;

interface Item extends Appraisal {
  title: string;
  /** Why marks were lost, for when no gap is left to it. */
  shortfall: string | null;
  isContent: boolean;
}

function appraise(criterion: Criterion, reading: Reading, wholeLevel: number): Item {
  const { title } = criterion;
  const concerns = concernsOf(criterion, reading.question.labels);
  const checks = concerns.flatMap((concern) => (concern === 'content' ? [] : [CONDUCT_CHECKS[concern](reading)]));
  const conduct = checks.length ? Math.min(...checks.map(({ level }) => level)) : 1;
  const gaps = checks.flatMap((check) => check.gaps);
  if (concerns.includes('content')) {
    const content = appraiseContent(reading, criterion);
    const level = content.level * mean([1, 1, conduct]);
    const shortfall = level < NEARLY_FULL ? `‘${title}’에 필요한 설명과 근거는 충분히 확인되지 않습니다.` : null;
    return { ...content, title, level, shortfall, isContent: true, gaps: [...content.gaps, ...gaps] };
  }

  // Keeping the rules while saying nothing must not pay, so conduct counts as far as there is content.
  const substance = ramp(wholeLevel, 0, 0.8);
  const level = conduct * substance;
  const cause = substance < 1 ? '논제에 답한 정도만큼만 인정했습니다' : '다른 항목에서 짚은 잘못 때문에 낮아졌습니다';
  return {
    title,
    level,
    evidence: [...new Set(checks.flatMap(({ evidence }) => evidence))],
    merit: gaps.length ? null : (checks[0]?.merit ?? null),
    shortfall: level < 1 && (substance < 1 || !gaps.length) ? `‘${title}’ 점수는 ${cause}.` : null,
    isContent: false,
    gaps,
  };
}

const isSame = (one: Gap, other: Gap) => one.problem === other.problem || one.remedy === other.remedy;
const isNewTo = (told: readonly Gap[]) => (gap: Gap) => !told.some((other) => isSame(gap, other));

/** One gap for each criterion and none twice. The criterion with the fewest to choose from goes first. */
function shareOut(items: Item[]): Map<Item, Gap> {
  const given = new Map<Item, Gap>();
  for (const item of items.toSorted((a, b) => a.gaps.length - b.gaps.length || a.level - b.level)) {
    const gap = item.gaps.find(isNewTo([...given.values()]));
    if (gap) given.set(item, gap);
  }
  return given;
}

function verdictOn(item: Item, gap: Gap | undefined, { answer }: Reading): Omit<CriterionVerdict, 'criterion'> {
  const { title, level, evidence, merit, shortfall, isContent } = item;
  // A question about a sentence is two sentences long already.
  const reasons =
    gap?.sentence === undefined ? [merit, gap?.problem, gap && isContent ? null : shortfall] : [gap.problem];
  const doubted = answer.sentences.filter(({ number }) => number === gap?.sentence);
  const generalStep = `‘${title}’ 기준에 곧바로 답하는 문장을 근거와 함께 자신의 말로 써 보세요.`;
  return {
    level: level * TOP_LEVEL,
    evidence: [...new Set([...doubted, ...evidence])].slice(0, MOST_CITED).map(({ number }) => number),
    rationale: reasons.filter(Boolean).slice(0, 2).join(' ') || `‘${title}’에서 빠진 내용을 찾지 못했습니다.`,
    nextStep: gap?.remedy ?? (isContent && shortfall ? generalStep : null),
  };
}

/** Passages that were handled well, each with the sentence that shows it. */
function highlights(reading: Reading) {
  const { coverage, answer } = reading;
  if (answer.coherence < 0.6 || answer.repeatedShare > 0.5) return [];
  const cited = new Set<number>();
  return best(coverage.passages, MOST_LISTED - 1, ({ level }) => level - HANDLED).flatMap(({ passage, evidence }) => {
    const sentence = evidence.find(
      ({ credit, number }) => credit > 0.8 && !cited.has(number) && !isQueried(reading, number),
    );
    if (!sentence) return [];
    cited.add(sentence.number);
    return [{ sentence, praise: `${labelOf(passage.key)}의 ${reading.praise}` }];
  });
}

function commentOn({ coverage, queries }: Reading, level: number): string {
  if (queries.length && level < 0.5)
    return '제시문과 뜻이 어긋나 보이는 곳이 있어, 바르게 읽었는지부터 확인해야 합니다.';
  const namesWhere = (isHandled: boolean) =>
    coverage.passages
      .filter((covered) => covered.level >= HANDLED === isHandled)
      .map(nameOf)
      .join(', ');
  const [good, thin] = [namesWhere(true), namesWhere(false)];
  if (good && thin && level < NEARLY_FULL)
    return `${withParticle(good, '은/는')} 다루었으나, ${withParticle(thin, '은/는')} 보완이 필요합니다.`;
  if (level < 0.25) return '논제가 요구한 내용이 아직 답안에 충분히 드러나지 않습니다.';
  return level >= DONE
    ? '논제가 요구한 내용을 고루 다룬 답안입니다. 각 제시문의 주장을 같은 방향으로 읽었는지 한 번 더 확인해 보세요.'
    : '논제의 방향은 잡았으나 보완할 곳이 있는 답안입니다.';
}

/** What is wrong with the answer as a whole, whether or not a criterion speaks of it. */
function overallGaps({ answer, coverage, queries }: Reading, level: number): Gap[] {
  const lacking = coverage.passages.filter(
    (covered) => covered.level < DONE && !(covered.named && covered.evidence.length),
  );
  return [
    ...wholeAnswerGaps(answer),
    ...queries.slice(0, 1),
    ...lacking.map((covered) => passageGap(covered, answer.sentences)),
    ...coverage.tasks.filter((covered) => covered.level < DONE && !covered.missing.length).map(taskGap),
    ...(level < NEARLY_FULL && !coverage.passages.length
      ? missedPoints(coverage.points).map((point) => pointGap(point))
      : []),
  ];
}

/** Levels, reasons and feedback from what a judge has found. Each gap is told in one place only. */
export function assessmentOf(reading: Reading, doubts: string[]): Assessment {
  const { passages, tasks } = reading.coverage;
  const { level } = reading.rate({ passages, tasks, ideas: null });
  const items = reading.task.criteria.map((criterion) => appraise(criterion, reading, level));
  const given = shareOut(items);
  const gaps = overallGaps(reading, level).filter(isNewTo([...given.values()]));
  const weak = best(items, 3, (item) => (item.isContent || given.has(item) ? NEARLY_FULL - item.level : 0));
  const [weakest] = weak;
  if (weakest && !gaps.length) {
    gaps.push({
      problem: `${listWords(weak.map(({ title }) => title))} 항목에 보완할 곳이 있습니다.`,
      remedy: `${listWords([weakest.title])} 항목부터 고쳐 쓴 뒤, 논제의 물음에 모두 답했는지 다시 읽어 보세요.`,
    });
  }
  const praised = highlights(reading);
  const strengths = praised.map(({ sentence, praise }) => `${cite(sentence)}에서 ${praise}`);
  const [strongest] = best(items, 1, (item) => (item.isContent && item.merit ? item.level : 0));
  if (strongest && !strengths.length) strengths.push(`${listWords([strongest.title])} 항목에 가장 가깝게 답했습니다.`);
  const remarks: SentenceRemark[] = [
    ...reading.queries.flatMap(({ remark }) => remark ?? []),
    ...praised.map(({ sentence, praise }) => ({
      kind: 'praise' as const,
      sentence: sentence.number,
      message: praise,
      source: null,
    })),
  ];
  return {
    relevant: true,
    criteria: items.map((item, index) => ({ criterion: index + 1, ...verdictOn(item, given.get(item), reading) })),
    remarks,
    strengths,
    improvements: gaps.map(({ problem }) => problem).slice(0, MOST_LISTED),
    suggestions: gaps.map(({ remedy }) => remedy).slice(0, MOST_LISTED),
    comment: commentOn(reading, level),
    doubts,
  };
}
