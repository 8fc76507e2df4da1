import type { Evaluation, Ruling, StudentEvaluation, Tick } from './evaluation.ts';
import { describeCriterion, type LengthTerms, reportLength, summarise } from './feedback.ts';
import { CREDIT, type Scoring, scoreCriteria } from './scorer.ts';
import { contentPercent, totalScore } from './scores.ts';

/** All that a judge, or a teacher, decides about an answer. */
export interface Judgement {
  points: readonly Ruling[];
  criteria: readonly Ruling[];
  /** Null where the length is not known, as for photos with no transcript. */
  characterCount: number | null;
  irrelevance: string | null;
  /** In place of the count of verdicts. */
  comment: string | null;
}

const UNJUDGED: Omit<Ruling, 'id'> = { verdict: 'unsure', credit: 0, evidence: [], note: null, by: 'judge' };
const START_AGAIN = '논제가 무엇을 묻는지 한 문장으로 정리한 뒤, 그 물음에 답하는 글을 써 보세요.';

export function alignmentAt(percent: number): '상' | '중' | '하' {
  if (percent >= 75) return '상';
  return percent >= 45 ? '중' : '하';
}

/** The parts of an evaluation that follow from its verdicts. A point with no ruling is unsure, and earns nothing. */
export function composeEvaluation(question: Scoring & LengthTerms, judgement: Judgement) {
  const { characterCount, irrelevance } = judgement;
  const points = question.rubric.keyPoints.map(({ alternatives: _, proposed: __, ...point }) => ({
    ...(judgement.points.find(({ id }) => id === point.id) ?? UNJUDGED),
    ...point,
  }));
  const scored = scoreCriteria(question, points, judgement.criteria);
  const zeroing = scored.find(({ zeroes }) => zeroes);
  const zeroReason = irrelevance ?? (zeroing && `‘${zeroing.criterion.title}’ 기준에 해당하는 답안입니다.`);
  const items = scored.map((item) => describeCriterion(zeroReason ? { ...item, score: 0 } : item));
  const base = zeroReason ? 0 : question.base_score;
  const length = reportLength(question, characterCount ?? 0, !zeroReason && characterCount !== null);
  if (characterCount === null) length.evaluation = '글자 수를 세지 않았습니다.';
  const { strengths, improvements, comment, steps } = summarise(points);
  return {
    total_score: totalScore(
      base,
      items.map(({ score }) => score),
      length.length_score,
    ),
    detailed_evaluation: {
      base_score: base,
      quantitative_evaluation: length,
      content_evaluation: { evaluation_items: items },
    },
    comprehensive_evaluation: {
      strengths,
      improvements: [
        ...(zeroReason ? [zeroReason] : improvements),
        ...(length.length_score < 0 ? [length.evaluation] : []),
      ],
      overall_comment: zeroReason ? `${zeroReason} 이 경우 기본 점수 없이 0점입니다.` : (judgement.comment ?? comment),
      alignment_with_intent: alignmentAt(contentPercent(items)),
    },
    revision_suggestions: {
      specific_improvements: irrelevance ? [START_AGAIN] : steps,
      reference_example: question.rubric.sampleAnswer,
    },
    key_points: points,
    criterion_rulings: [...judgement.criteria],
    irrelevance,
  } satisfies Partial<Evaluation>;
}

function withTicks(rulings: readonly Ruling[], ticks: readonly Tick[]): Ruling[] {
  const ticked = ticks.map(({ id, verdict }): Ruling => {
    const judged = rulings.find((ruling) => ruling.id === id);
    // The judge's reason goes with its verdict. Its sentence stays unless the teacher finds the point absent.
    const note = judged?.verdict === verdict ? judged.note : null;
    const evidence = verdict === 'missing' && judged?.verdict !== verdict ? [] : (judged?.evidence ?? []);
    return { id, verdict, credit: CREDIT[verdict], evidence, note, by: 'teacher' };
  });
  return [...rulings.filter(({ id }) => !ticks.some((own) => own.id === id)), ...ticked];
}

/** The judgement as a teacher's ticks leave it. With no evaluation, the ticks are all that there is. */
export function tickedJudgement(evaluation: StudentEvaluation | null, ticks: readonly Tick[]): Judgement {
  const points = withTicks(
    evaluation?.key_points ?? [],
    ticks.filter(({ on }) => on === 'point'),
  );
  const criteria = withTicks(
    evaluation?.criterion_rulings ?? [],
    ticks.filter(({ on }) => on === 'criterion'),
  );
  const isCredited = points.some(({ by, credit }) => by === 'teacher' && credit > 0);
  const overrules = ticks.some(({ on, id, verdict }) => {
    const rulings = on === 'point' ? evaluation?.key_points : evaluation?.criterion_rulings;
    return rulings?.find((ruling) => ruling.id === id)?.verdict !== verdict;
  });
  return {
    points,
    criteria,
    characterCount: evaluation?.detailed_evaluation.quantitative_evaluation.character_count ?? null,
    irrelevance: isCredited ? null : (evaluation?.irrelevance ?? null),
    // A judge's overall comment may rest on any verdict, so it goes when one is overruled.
    comment: overrules ? null : (evaluation?.comprehensive_evaluation.overall_comment ?? null),
  };
}
