import type { Criterion } from '../../contract/question.ts';
import { withParticle } from '../../korean/particles.ts';
import { concernsOf } from '../analysis/criteria.ts';
import { best, mean, ramp } from '../analysis/measures.ts';
import { type Assessment, type SentenceRemark, TOP_LEVEL } from '../judge.ts';
import { labelOf } from '../text/labels.ts';
import { CONDUCT_CHECKS } from './conduct.ts';
import { type Appraisal, appraiseContent } from './content.ts';
import { isQueried, type Reading } from './rating.ts';
import { cite, DONE, type Gap, listLabels } from './wording.ts';

const MOST_LISTED = 4;
const distinct = (texts: string[]) => [...new Set(texts)];

const FORM_FOLLOWS_CONTENT: Gap = {
  problem: '이 항목은 논제에 답한 정도만큼 인정하므로, 내용이 부족한 만큼 점수가 낮아졌습니다.',
  remedy: '내용 항목에서 짚은 부분을 보완하면 이 항목의 점수도 함께 오릅니다.',
};
/** From this level up, a passage counts as properly handled. */
const HANDLED = 0.65;

function appraise(criterion: Criterion, reading: Reading, whole: Appraisal): Appraisal {
  const concerns = concernsOf(criterion, reading.question.labels);
  const checks = concerns.flatMap((concern) => (concern === 'content' ? [] : [CONDUCT_CHECKS[concern](reading)]));
  const conduct = checks.length ? Math.min(...checks.map(({ level }) => level)) : 1;
  const gaps = checks.flatMap((check) => check.gaps);
  if (concerns.includes('content')) {
    const content = appraiseContent(reading, criterion);
    return { ...content, level: content.level * mean([1, 1, conduct]), gaps: [...content.gaps, ...gaps] };
  }

  // Keeping the rules while saying nothing must not pay, so conduct counts as far as there is content.
  const substance = ramp(whole.level, 0, 0.8);
  return {
    level: conduct * substance,
    evidence: [...new Set(checks.flatMap(({ evidence }) => evidence))],
    merit: checks.flatMap(({ merit }) => merit ?? []).join(' ') || null,
    gaps: substance < 1 ? [...gaps.slice(0, 1), FORM_FOLLOWS_CONTENT] : gaps,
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

function commentOn({ coverage, queries }: Reading, whole: Appraisal): string {
  const [query] = queries;
  if (query && whole.level < 0.5 && whole.gaps[0] === query)
    return `제시문과 뜻이 어긋나 보이는 곳이 있어, 제시문을 바르게 읽었는지부터 확인해야 합니다. ${query.remedy}`;
  const keysWhere = (test: (level: number) => boolean) =>
    listLabels(coverage.passages.filter(({ level }) => test(level)).map(({ passage }) => passage.key));
  const [good, thin] = [keysWhere((level) => level >= HANDLED), keysWhere((level) => level < HANDLED)];
  const [gap] = whole.gaps;
  if (whole.level < 0.25 && (!good || !thin))
    return `논제가 요구한 내용이 아직 답안에 충분히 드러나지 않습니다. ${gap?.problem ?? ''}`.trim();
  let opening =
    whole.level >= DONE
      ? '논제가 요구한 내용을 고루 다룬 답안입니다.'
      : '논제의 방향은 잡았으나 보완할 곳이 있는 답안입니다.';
  if (good && thin)
    opening = `${withParticle(good, '은/는')} 다루었으나, ${withParticle(thin, '은/는')} 보완이 필요합니다.`;
  return `${opening} ${gap?.remedy ?? '예시 답안과 견주어 각 제시문의 주장을 같은 방향으로 읽었는지 확인해 보세요.'}`;
}

/** Levels, reasons and feedback from what a judge has found. */
export function assessmentOf(reading: Reading, doubts: string[]): Assessment {
  const whole = appraiseContent(reading);
  const appraisals = reading.task.criteria.map((criterion) => appraise(criterion, reading, whole));
  const praised = highlights(reading);
  const gaps = [
    ...whole.gaps,
    ...appraisals.toSorted((a, b) => a.level - b.level).flatMap((one) => one.gaps.slice(0, 1)),
  ].filter(
    ({ remedy }, index, all) =>
      remedy !== FORM_FOLLOWS_CONTENT.remedy && all.findIndex((other) => other.remedy === remedy) === index,
  );
  const strengths = praised.map(({ sentence, praise }) => `${cite(sentence)}에서 ${praise}`);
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
    criteria: appraisals.map(({ level, evidence, merit, gaps: own }, index) => ({
      criterion: index + 1,
      level: level * TOP_LEVEL,
      evidence: evidence.map(({ number }) => number),
      rationale:
        distinct([merit ?? '', ...own.slice(0, 2).map(({ problem }) => problem)])
          .join(' ')
          .trim() || '이 항목에 해당하는 내용을 찾지 못했습니다.',
      nextStep: own[0]?.remedy ?? null,
    })),
    remarks,
    strengths: strengths.length || !whole.merit ? strengths : [whole.merit],
    improvements: distinct(gaps.map(({ problem }) => problem)).slice(0, MOST_LISTED),
    suggestions: gaps.map(({ remedy }) => remedy).slice(0, MOST_LISTED),
    comment: commentOn(reading, whole),
    doubts,
  };
}
