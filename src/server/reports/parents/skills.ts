import type { EvaluationItem, StudentEvaluation } from '../../../contract/evaluation.ts';
import { type Criterion, type Rubric, type Skill, skill } from '../../../contract/rubric.ts';
import { mean, roundHalfUp, sum } from '../../../contract/scores.ts';

export interface Marked {
  ai_evaluation: StudentEvaluation | null;
  rubric: Rubric | null;
}

const ABOUT_EXPRESSION = /표현|문장|어휘|어법|문법|맞춤법|띄어쓰기|원고지/;

/** A criterion states no skill. One on language or copying is 표현, and any other on the writing is 구성. */
function skillOf({ kind, check, title }: Criterion): Skill | null {
  if (kind === 'content') return null;
  if (check === 'language' || check === 'copying' || ABOUT_EXPRESSION.test(title)) return '표현';
  return kind === 'writing' ? '구성' : null;
}

/** Null where nobody judged the criterion itself: its score then only follows the key points. */
function ownCredit(evaluation: StudentEvaluation, item: EvaluationItem): number | null {
  if (evaluation.key_points.some(({ criterion }) => criterion === item.criterion_id)) return null;
  const ruling = evaluation.criterion_rulings.find(({ id }) => id === item.criterion_id);
  if (ruling && ruling.verdict !== 'unsure') return ruling.credit;
  const share = item.score / item.max_score;
  const isTyped = Math.abs(share - shareOf(evaluation.key_points)) * item.max_score > 0.1;
  return item.max_score > 0 && isTyped ? share : null;
}

const shareOf = (parts: readonly { weight: number; credit: number }[]) =>
  sum(parts.map(({ weight, credit }) => weight * credit)) / (sum(parts.map(({ weight }) => weight)) || 1);

/** A criterion weighs as much as the answer's average key point. */
function creditsIn({ ai_evaluation: evaluation, rubric }: Marked) {
  if (!evaluation) return [];
  const weight = mean(evaluation.key_points.map((point) => point.weight)) || 1;
  const criteria = evaluation.detailed_evaluation.content_evaluation.evaluation_items.flatMap((item) => {
    const criterion = rubric?.criteria.find(({ id }) => id === item.criterion_id);
    const tested = criterion && skillOf(criterion);
    const credit = ownCredit(evaluation, item);
    return tested && credit !== null ? { skill: tested, weight, credit } : [];
  });
  return [...evaluation.key_points, ...criteria];
}

/** A piece of work that did not test a skill gives it no point, rather than a 0. Its answers count equally. */
export function skillsOverTime(pieces: readonly { at: Date; answers: Marked[] }[]) {
  const credited = pieces.map(({ at, answers }) => ({ at, answers: answers.map(creditsIn) }));
  return skill.options.map((name) => ({
    skill: name,
    points: credited.flatMap(({ at, answers }) => {
      const tested = answers.map((parts) => parts.filter((part) => part.skill === name)).filter(({ length }) => length);
      return tested.length > 0 ? { at, percent: roundHalfUp(mean(tested.map(shareOf)) * 100) } : [];
    }),
  }));
}
