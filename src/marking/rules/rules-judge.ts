import type { Criterion } from '../../contract/question.ts';
import { withParticle } from '../../korean/particles.ts';
import { analyseAnswer } from '../analysis/answer-analysis.ts';
import { concernsOf } from '../analysis/criteria.ts';
import { best, mean, ramp } from '../analysis/measures.ts';
import { analyseQuestion } from '../analysis/question-analysis.ts';
import { type Judge, type SentenceRemark, TOP_LEVEL, type Verdict } from '../judge.ts';
import { labelOf } from '../text/labels.ts';
import { CONDUCT_CHECKS } from './conduct.ts';
import { type Appraisal, appraiseContent, type Reading } from './content.ts';
import { measureCoverage } from './coverage.ts';
import { isIrrelevant, subjectOf } from './relevance.ts';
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
function highlights({ coverage, answer }: Reading) {
  if (answer.coherence < 0.6 || answer.repeatedShare > 0.5) return [];
  const cited = new Set<number>();
  return best(coverage.passages, MOST_LISTED - 1, ({ level }) => level - HANDLED).flatMap(({ passage, evidence }) => {
    const sentence = evidence.find(({ credit, number }) => credit > 0.8 && !cited.has(number));
    if (!sentence) return [];
    cited.add(sentence.number);
    return [{ sentence, praise: `${labelOf(passage.key)}의 핵심어를 살려 자신의 문장으로 썼습니다.` }];
  });
}

function commentOn({ coverage }: Reading, whole: Appraisal): string {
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

function doubtsOf({ task: { question }, coverage }: Reading): string[] {
  const doubts: [boolean, string][] = [
    [!question.rubric.sampleAnswer.trim(), '예시 답안이 없어 기대하는 논점을 논제와 나머지 자료에서 추정했습니다.'],
    [!question.passages.length, '제시문이 없어 내용이 정확한지는 확인하지 못했습니다.'],
    [coverage.misattributions.length > 0, '제시문을 혼동한 것으로 보이는 문장이 있어 확인이 필요합니다.'],
    [
      coverage.expected < 0.6,
      '채점 자료와 다른 말로 쓴 곳이 많아, 논점을 제대로 짚었는지 낱말만으로는 확실히 알 수 없습니다.',
    ],
  ];
  return doubts.flatMap(([applies, doubt]) => (applies ? [doubt] : []));
}

function verdictOn(reading: Reading): Verdict {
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
    ...reading.coverage.misattributions,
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
    doubts: doubtsOf(reading),
  };
}

/** Instant and offline. It sees which ideas are present and where they come from, but not whether a claim is reversed. */
export const rulesJudge: Judge = {
  info: { kind: 'rules', version: '1', model: null },
  async assess(task) {
    const question = await analyseQuestion(task.question);
    const answer = analyseAnswer(question, task.sentences);
    if (!isIrrelevant(question, answer))
      return verdictOn({ task, question, answer, coverage: measureCoverage(question, answer) });
    const subject = subjectOf(question)
      .slice(0, 3)
      .map((term) => `‘${term}’`)
      .join(', ');
    return {
      relevant: false,
      reason: `이 문제의 중심 내용(${subject} 등)을 거의 다루지 않아 논제와 무관한 답안으로 보았습니다.`,
      doubts: ['쓰인 낱말만으로 논제와 무관하다고 판단했으므로 확인이 필요합니다.'],
    };
  },
};
