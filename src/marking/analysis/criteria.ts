import type { Criterion, QuestionContent } from '../../contract/question.ts';
import { LabelReader, labelOf } from '../text/labels.ts';
import { plainText } from '../text/plain-text.ts';
import { readTasks } from './tasks.ts';

/** What a criterion is about. All but `content` are rules of conduct, which say nothing of the subject. */
export type Concern = 'content' | 'copying' | 'length' | 'language' | 'structure' | 'focus' | 'identity';

const CONDUCT: [Concern, RegExp][] = [
  ['copying', /옮겨 ?[적쓰]|그대로 (?:옮|쓰|인용)|베[끼껴낀]|표절|자신의 (?:언어|문장|말)/],
  ['length', /글자 ?수|분량(?!을 채)|\d ?자 ?(?:미만|초과|이내|이하)/],
  ['language', /맞춤법|띄어쓰기|원고지|어법|비문|문법|표현력|어휘|문장력|언어 사용|문장의 정확|문장 표현|^표현/],
  ['structure', /서론|완결|문단|단락|구성력|(?:글|답안)의? 구성(?! 요소)|논리적 (?:구성|전개)|구성이|^구성/],
  ['focus', /불필요한|선지식|무관한 내용|관련 없는|벗어난 내용/],
  ['identity', /개인 ?정보|신원|인적 ?사항|자신을 드러/],
];
const ASKS_FOR_CONTENT = /(?:논제|문제|문항)의? (?:요구 ?사항을 충족|이해)|모두 답/;

/** Real criteria often bundle several concerns. One that names a passage is about content, whatever else it says. */
export function concernsOf({ title, description }: Criterion, labels: LabelReader): Concern[] {
  const text = `${title}\n${description}`;
  if (labels.named(text).length) return ['content'];
  const conduct = CONDUCT.filter(([, wording]) => wording.test(text)).map(([concern]) => concern);
  const isTitledConduct =
    /감점|유의|형식|표현|문장|구성|글쓰기/.test(title) || CONDUCT.some(([, wording]) => wording.test(title));
  return conduct.length && isTitledConduct && !ASKS_FOR_CONTENT.test(text) ? conduct : ['content', ...conduct];
}

/** The question's criteria, or else one for each task of its 논제. */
export function criteriaFor(question: QuestionContent): Criterion[] {
  if (question.rubric.criteria.length) return question.rubric.criteria;
  const labels = new LabelReader(question.passages.map(({ key }) => key));
  const tasks = readTasks(plainText(question.instruction), labels).map(({ kind, passages }) => ({
    title: `${passages.map(labelOf).join('·')} ${kind}`.trim(),
    description: `논제가 요구한 ${kind} 과제를 수행했는가?`,
    points: 2,
  }));
  return [
    {
      title: labels.keys.length ? '논제와 제시문의 이해' : '논제의 이해',
      description: '논제에 모두 답했는가?',
      points: 2,
    },
    ...tasks,
    { title: '구성과 표현', description: '문단을 갖추어 어법에 맞게 썼는가?', points: 1 },
  ];
}
