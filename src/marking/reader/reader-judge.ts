import type { Judge } from '../judge.ts';
import { assessmentOf } from '../rules/assessment.ts';
import { genuineness, type Query, type Survey } from '../rules/rating.ts';
import { readByWords, standingDoubts, surveyAnswer, thoseThatApply } from '../rules/rules-judge.ts';
import { fidelityOf, hearingsOf } from './agreement.ts';
import { MOST_PAIRS, pairBudget, readClosely } from './close-reading.ts';
import { type Entail, readOnce } from './entailment.ts';
import { FAITHFUL, findReversals } from './reversals.ts';
import {
  coverageByMeaning,
  engagement,
  grounding,
  rateByMeaning,
  STRANGE,
  type Understanding,
  WEIGHTS,
  type Weights,
} from './understanding.ts';
import { materialOf } from './units.ts';

const MODEL = 'mDeBERTa-v3-base-xnli-multilingual-nli-2mil7';

export async function understand(survey: Survey, entail: Entail): Promise<Understanding & { reversals: Query[] }> {
  const { task, question, answer } = survey;
  // Nothing that the model could say would give a score to a heap of words or a copy.
  const budget = genuineness(survey) > 0 ? pairBudget(task.characterCount) : 0;
  const close = await readClosely(question, answer, budget, readOnce(entail, task.signal));
  const fidelity = fidelityOf(close);
  const understanding = { ...survey, ideas: close.ideas, fidelity };
  return {
    ...understanding,
    coverage: close.ideas.length ? coverageByMeaning(understanding) : survey.coverage,
    reversals: findReversals(hearingsOf(close), materialOf(question).references, fidelity),
  };
}

function doubtsOf(understanding: Understanding, reversals: Query[]): string[] {
  const { task, answer, coverage, fidelity } = understanding;
  const numbers = reversals.flatMap(({ remark }) => remark?.sentence ?? []).sort((a, b) => a - b);
  // An answer that hardly takes up the passages scores low whichever way it reads them.
  const isAtStake = engagement(understanding, coverage.passages) > 0.4;
  return [
    ...standingDoubts(understanding),
    ...thoseThatApply([
      [
        isAtStake && numbers.length > 0,
        `${numbers.join(', ')}번 문장이 제시문의 뜻과 어긋나 보입니다. 잘못 읽은 것인지 확인이 필요합니다.`,
      ],
      [
        isAtStake && !numbers.length && fidelity < FAITHFUL,
        '채점 자료와 같은 뜻인지 확인되지 않는 문장이 많아 점수를 낮추었습니다. 확인이 필요합니다.',
      ],
      [
        answer.familiarity < STRANGE || (isAtStake && grounding(understanding) < 0.9),
        '채점 자료와 겹치는 말이 적어, 제시문을 풀어 쓴 것인지 일반론인지 확인이 필요합니다.',
      ],
      [pairBudget(task.characterCount) === MOST_PAIRS, '답안이 길어 일부 문장만 뜻을 대조했습니다.'],
    ]),
  ];
}

/** The rules' analysis, with an entailment model to tell a paraphrase from a reversal. */
export function createReaderJudge(entail: Entail, weights: Weights = WEIGHTS): Judge {
  return {
    info: { kind: 'reader', version: '1', model: MODEL },
    async assess(task) {
      const survey = await surveyAnswer(task);
      if ('relevant' in survey) return survey;
      const byWords = readByWords(survey);
      const { reversals, ...understanding } = await understand(survey, entail);
      if (!understanding.ideas.length) return assessmentOf(byWords, standingDoubts(survey));

      const unqueried = reversals.filter(({ sentence }) => !byWords.queries.some((one) => one.sentence === sentence));
      return assessmentOf(
        {
          ...understanding,
          rate: (scope) => rateByMeaning(understanding, scope, weights),
          queries: [...byWords.queries, ...unqueried],
          praise: '논점을 자신의 말로 풀어 썼습니다.',
        },
        doubtsOf(understanding, unqueried),
      );
    },
  };
}
