import { roundScore } from '../../contract/scores.ts';
import type { Db } from '../platform/db/database.ts';
import { groupsOf, roundedMean } from './figures.ts';
import { pointAgreement } from './point-agreement.ts';
import { type ApprovedCase, approvedCases } from './queries.ts';

const CASES_READ = 1_000;
const CRITERIA_SHOWN = 20;
const NEAR_POINTS = 5;

const totalGap = ({ markerScore, teacherScore }: ApprovedCase) => roundScore(markerScore - teacherScore);

/** In percent of the maximum, which a deduction does not have. */
function criterionGaps({ markerItems, teacherItems }: ApprovedCase) {
  return (markerItems ?? []).flatMap(({ item_name, max_score, score }, index) => {
    const teachers = (teacherItems ?? markerItems)?.[index];
    if (teachers?.item_name !== item_name || max_score <= 0) return [];
    return { name: item_name, gap: ((score - teachers.score) * 100) / max_score };
  });
}

const keptCriteria = ({ markerItems, teacherItems }: ApprovedCase) =>
  !teacherItems || (markerItems ?? []).every(({ score }, index) => teacherItems[index]?.score === score);

const isUnchanged = (one: ApprovedCase) => totalGap(one) === 0 && keptCriteria(one);

/** A teacher who changed the total alone has not said which criterion was wrong. */
const changedTotalAlone = (one: ApprovedCase) => totalGap(one) !== 0 && keptCriteria(one);

const gapFigures = (gaps: number[]) => ({
  count: gaps.length,
  mean_error: roundedMean(gaps.map(Math.abs)),
  bias: roundedMean(gaps),
  unchanged: gaps.filter((gap) => gap === 0).length,
});

function judgeAgreement(cases: [ApprovedCase, ...ApprovedCase[]]) {
  const gaps = cases.map(totalGap);
  const counted = (fits: (gap: number) => boolean) => gaps.filter(fits).length;
  const itemized = cases.filter((one) => !changedTotalAlone(one));
  const criteria = groupsOf(itemized.flatMap(criterionGaps), ({ name }) => name)
    .map((group) => ({ name: group[0].name, ...gapFigures(group.map(({ gap }) => gap)) }))
    .sort((a, b) => b.count - a.count || b.mean_error - a.mean_error);
  return {
    kind: cases[0].kind,
    model: cases[0].model,
    points: pointAgreement(cases, isUnchanged),
    total: { ...gapFigures(gaps), unchanged: cases.filter(isUnchanged).length },
    gaps: {
      near: NEAR_POINTS,
      far_lower: counted((gap) => gap < -NEAR_POINTS),
      lower: counted((gap) => gap < 0 && gap >= -NEAR_POINTS),
      same: counted((gap) => gap === 0),
      higher: counted((gap) => gap > 0 && gap <= NEAR_POINTS),
      far_higher: counted((gap) => gap > NEAR_POINTS),
    },
    criteria: criteria.slice(0, CRITERIA_SHOWN),
    criterion_count: criteria.length,
    total_only_count: cases.length - itemized.length,
  };
}

export async function markerReport(db: Db) {
  const { rows, scope } = await approvedCases(db, CASES_READ);
  return { scope, judges: groupsOf(rows, ({ kind, model }) => `${kind} ${model}`).map(judgeAgreement) };
}
