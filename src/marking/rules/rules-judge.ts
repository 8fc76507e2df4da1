import { analyseAnswer, substanceOf } from '../analysis/answer-analysis.ts';
import { analyseQuestion } from '../analysis/question-analysis.ts';
import type { Irrelevance, Judge, JudgeTask } from '../judge.ts';
import { assessmentOf } from './assessment.ts';
import { measureCoverage } from './coverage.ts';
import { queryOf, type Reading, rateByWords, type Survey } from './rating.ts';
import { irrelevanceOf } from './relevance.ts';

export async function surveyAnswer(task: JudgeTask): Promise<Survey | Irrelevance> {
  const question = await analyseQuestion(task.question);
  const answer = analyseAnswer(question, task.sentences);
  return irrelevanceOf(question, answer) ?? { task, question, answer, coverage: measureCoverage(question, answer) };
}

export const readByWords = (survey: Survey): Reading => ({
  ...survey,
  rate: (scope) => rateByWords(survey, scope),
  queries: survey.coverage.misattributions.map(queryOf),
  praise: '핵심어를 살려 자신의 문장으로 썼습니다.',
});

export const thoseThatApply = (doubts: [applies: boolean, doubt: string][]) =>
  doubts.flatMap(([applies, doubt]) => (applies ? [doubt] : []));

/** Doubts that no closer reading can settle. */
export const standingDoubts = ({ task: { question }, answer, coverage }: Survey) =>
  thoseThatApply([
    [!question.rubric.sampleAnswer.trim(), '예시 답안이 없어 기대하는 논점을 논제와 나머지 자료에서 추정했습니다.'],
    [!question.passages.length, '제시문이 없어 내용이 정확한지는 확인하지 못했습니다.'],
    [substanceOf(answer) < 0.9, '일반론으로 보이는 문장이 많아 점수를 낮추었습니다. 확인이 필요합니다.'],
    [coverage.misattributions.length > 0, '제시문을 혼동한 것으로 보이는 문장이 있어 확인이 필요합니다.'],
  ]);

const OTHER_WORDS = '채점 자료와 다른 말로 쓴 곳이 많아, 논점을 제대로 짚었는지 낱말만으로는 확실히 알 수 없습니다.';

/** Instant and offline. It sees which ideas are present and where they come from, but not whether a claim is reversed. */
export const rulesJudge: Judge = {
  info: { kind: 'rules', version: '1', model: null },
  async assess(task) {
    const survey = await surveyAnswer(task);
    if ('relevant' in survey) return survey;
    const doubts = [...standingDoubts(survey), ...(survey.coverage.expected < 0.6 ? [OTHER_WORDS] : [])];
    return assessmentOf(readByWords(survey), doubts);
  },
};
