import type { QuestionContent } from '../../src/contract/question.ts';
import { mean } from '../../src/contract/scores.ts';
import { spearman } from '../../src/marking/agreement/statistics.ts';
import { type Judge, markAnswer } from '../../src/marking/index.ts';
import type { LabelledAnswer } from './labelled-sets.ts';

const isFault = (verdict?: string) => verdict === 'missing' || verdict === 'wrong';
const shareOf = <Row>(rows: Row[], holds: (row: Row) => boolean) => mean(rows.map((row) => Number(holds(row))));

/** How well each class is ranked by its judge, and how true the verdicts are where points were labelled. */
export async function measure(classes: { judge: Judge; question: QuestionContent; answers: LabelledAnswer[] }[]) {
  const correlations: number[] = [];
  const claims: { said: string; label: string }[] = [];
  const totals: { answer: LabelledAnswer; total: number; doubts: string[] }[] = [];
  for (const { judge, question, answers } of classes) {
    for (const answer of answers) {
      const { total_score, key_points, doubts } = await markAnswer(judge, { question, answer: answer.text });
      totals.push({ answer, total: total_score, doubts });
      if (question.rubric.keyPoints.some(({ proposed }) => proposed)) continue;
      claims.push(...key_points.map(({ id, verdict }) => ({ said: verdict, label: answer.verdicts?.[id] ?? '' })));
    }
    const given = totals.slice(-answers.length).map(({ total }) => total);
    correlations.push(
      spearman(
        given,
        answers.map(({ scores }) => mean(scores)),
      ),
    );
  }
  return {
    totals,
    spearman: mean(correlations),
    decided: shareOf(claims, ({ said }) => said !== 'unsure'),
    falseCredit: shareOf(
      claims.filter(({ said }) => said === 'met'),
      ({ label }) => isFault(label),
    ),
    falseFault: shareOf(
      claims.filter(({ said }) => isFault(said)),
      ({ label }) => label === 'met',
    ),
  };
}
