import type { PointAgreement } from '../../contract/calls/reports.ts';
import { CREDIT } from '../../contract/scorer.ts';
import { groupsOf } from './figures.ts';
import type { ApprovedCase } from './queries.ts';

const POINTS_SHOWN = 10;

/** Each point of one answer, with the judge's verdict and the one that was approved. */
function comparedPoints({ questionId, questionTitle, verdicts, ticks }: ApprovedCase) {
  return (verdicts ?? []).map(({ id, text, verdict }) => {
    const tick = ticks.find((tick) => tick.on === 'point' && tick.id === id);
    return { questionId, questionTitle, text, judge: verdict, teacher: tick?.verdict ?? verdict, isTicked: !!tick };
  });
}

/** A judge's verdicts against the teachers' ticks. */
export function pointAgreement(
  cases: readonly ApprovedCase[],
  isUnchanged: (one: ApprovedCase) => boolean,
): PointAgreement {
  const judged = cases.filter(({ verdicts }) => verdicts !== null);
  // A teacher who changed a score and ticked nothing disagreed, but has not said with which verdict.
  const counted = judged.filter((one) => one.ticks.length > 0 || isUnchanged(one));
  const points = counted.flatMap(comparedPoints);
  const decided = points.flatMap(({ judge, teacher, ...point }) =>
    judge === 'unsure' || teacher === 'unsure'
      ? []
      : { ...point, isKept: judge === teacher, excess: CREDIT[judge] - CREDIT[teacher] },
  );
  return {
    count: points.length,
    decided: decided.length,
    ticked: decided.filter(({ isTicked }) => isTicked).length,
    kept: decided.filter(({ isKept }) => isKept).length,
    too_generous: decided.filter(({ excess }) => excess > 0).length,
    too_harsh: decided.filter(({ excess }) => excess < 0).length,
    pairs: groupsOf(points, ({ judge, teacher }) => `${judge} ${teacher}`).map((group) => ({
      judge: group[0].judge,
      teacher: group[0].teacher,
      count: group.length,
    })),
    most_changed: groupsOf(decided, ({ questionId, text }) => `${questionId} ${text}`)
      .map((group) => ({
        question_title: group[0].questionTitle,
        text: group[0].text,
        decided: group.length,
        changed: group.filter(({ isKept }) => !isKept).length,
      }))
      .filter(({ changed }) => changed > 0)
      .sort((a, b) => b.changed - a.changed || a.decided - b.decided)
      .slice(0, POINTS_SHOWN),
    score_only_count: judged.length - counted.length,
  };
}
