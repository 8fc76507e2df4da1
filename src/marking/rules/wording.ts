import { withParticle } from '../../korean/particles.ts';
import type { AnalysedSentence } from '../analysis/answer-analysis.ts';
import { best } from '../analysis/measures.ts';
import { TASK_RULES } from '../analysis/tasks.ts';
import { labelOf } from '../text/labels.ts';
import { quoted } from '../text/plain-text.ts';
import type { PassageCoverage, PointCoverage, TaskCoverage } from './coverage.ts';

/** Something that the answer lacks, and what to do about it. */
export interface Gap {
  problem: string;
  remedy: string;
  /** The sentence in doubt, when the gap is a question about one. */
  sentence?: number;
}

/** From this level up, a part counts as done and draws no advice. */
export const DONE = 0.75;

const OPENING = /^(?:그러나|하지만|반면에?|한편|또한|따라서|그러므로|즉|이와 달리),? /;

export const cite = ({ number, text }: AnalysedSentence) => `${number}번 문장(${quoted(text, 45)})`;
export const listLabels = (keys: readonly string[]) => keys.map(labelOf).join(', ');
export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const listWords = (words: readonly string[]) => words.map((word) => `‘${word}’`).join(', ');
export const numbered = (sentences: readonly AnalysedSentence[]) =>
  `${sentences
    .map(({ number }) => number)
    .sort((a, b) => a - b)
    .join(', ')}번 문장`;

/** Where the 논제 offers a choice and none was made, any of the passages would do. */
export const nameOf = ({ passage, choices, evidence }: PassageCoverage) =>
  (evidence.length ? [passage.key] : choices).map(labelOf).join(' 또는 ');

export function pointGap({ point, level, evidence }: PointCoverage, cited: readonly AnalysedSentence[] = []): Gap {
  const near = evidence.find((sentence) => cited.includes(sentence));
  const origin = point.origin === 'sample' ? '예시 답안' : '채점 자료';
  return {
    problem: `${origin}의 ${quoted(point.text, 60)}에 해당하는 내용은 ${level > 0.2 ? '일부만 보입니다' : '찾지 못했습니다'}.`,
    remedy: `${quoted(point.text.replace(OPENING, ''), 24)} 부분을 ${near && level > 0.2 ? `${near.number}번 문장과 견주어 보고 ` : ''}자신의 말로 보태 보세요.`,
  };
}

/** The gravest first. A sentence picked from a passage may be mere narrative, so it is never put to the student as a point. */
export const missedPoints = (points: readonly PointCoverage[]) =>
  best(
    points.filter(({ point }) => point.origin !== 'passage'),
    3,
    ({ level, point }) => ((DONE - level) * (point.origin === 'sample' ? 3 : 1)) / (point.passages.length || 2),
  );

export function passageGap(covered: PassageCoverage, own: readonly AnalysedSentence[]): Gap {
  const label = nameOf(covered);
  const object = withParticle(label, '을/를');
  const [first] = covered.evidence;
  if (!first) {
    const mention = own.find(({ about }) => about.includes(covered.passage.key));
    return {
      problem: mention
        ? `${label}의 내용을 자신의 말로 풀어낸 문장은 찾지 못했습니다.`
        : `논제가 요구한 ${object} 다룬 문장을 찾지 못했습니다.`,
      remedy: `${object} 다시 읽고, 그 요지가 논제와 어떻게 이어지는지 자신의 말로 써 보세요.`,
    };
  }
  if (!covered.named) {
    return {
      problem: `${first.number}번 문장은 ${label}의 내용으로 보이지만, 어느 제시문에 근거했는지 밝히지 않았습니다.`,
      remedy: `${first.number}번 문장 앞에 ‘${label}에 따르면’처럼 근거를 밝혀 보세요.`,
    };
  }
  return {
    problem: `${label}의 요지와 근거가 충분히 드러나지 않습니다.`,
    remedy: `${object} 다시 읽고, 요지를 받치는 근거를 ${first.number}번 문장 뒤에 보태 보세요.`,
  };
}

export function taskGap({ task, missing, evidence }: TaskCoverage): Gap {
  const target = missing.length ? `${listLabels(missing)}에 대해서는 ` : '';
  const seen = evidence.length && !missing.length ? '충분히 드러나지' : '문장으로 드러나지';
  return {
    problem: `${target}논제가 요구한 ${withParticle(task.kind, '이/가')} ${seen} 않습니다.`,
    remedy: `${missing.length ? `${withParticle(listLabels(missing), '을/를')} 다룰 때는 ` : ''}${TASK_RULES[task.kind].howTo}`,
  };
}
