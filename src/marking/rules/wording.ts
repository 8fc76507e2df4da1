import { withParticle } from '../../korean/particles.ts';
import type { AnalysedSentence } from '../analysis/answer-analysis.ts';
import { best } from '../analysis/measures.ts';
import { centralSentences } from '../analysis/question-analysis.ts';
import { TASK_RULES } from '../analysis/tasks.ts';
import { labelOf } from '../text/labels.ts';
import { quoted } from '../text/plain-text.ts';
import type { PassageCoverage, PointCoverage, TaskCoverage } from './coverage.ts';

/** Something that the answer lacks, and what to do about it. */
export interface Gap {
  problem: string;
  remedy: string;
}

/** From this level up, a part counts as done and draws no advice. */
export const DONE = 0.75;

export const cite = ({ number, text }: AnalysedSentence) => `${number}번 문장(${quoted(text, 45)})`;
export const listLabels = (keys: readonly string[]) => keys.map(labelOf).join(', ');
export const percent = (share: number) => `${Math.round(share * 100)}%`;

export function pointGap({ point, level }: PointCoverage): Gap {
  const origin = { sample: '예시 답안', rubric: '채점 자료', passage: '제시문' }[point.origin];
  const topic = point.passages.length ? `${listLabels(point.passages)}에 관한 ` : '';
  return {
    problem: `${topic}논점 가운데 ${origin}의 ${quoted(point.text, 70)}에 해당하는 내용은 ${level > 0.2 ? '일부만 확인됩니다' : '확인하지 못했습니다'}.`,
    remedy: `${origin}의 ${quoted(point.text, 30)} 부분을 내 답안과 견주어 보고, 빠진 논점이면 자신의 말로 보태 보세요.`,
  };
}

export function weakestPoint(points: readonly PointCoverage[]): PointCoverage | undefined {
  return best(
    points,
    1,
    ({ level, point }) => ((0.5 - level) * (point.origin === 'sample' ? 3 : 1)) / (point.passages.length || 2),
  )[0];
}

export function passageGap(
  { passage, points, evidence, named }: PassageCoverage,
  own: readonly AnalysedSentence[],
): Gap {
  const label = labelOf(passage.key);
  const missed = weakestPoint(points);
  const stressed = new Set((missed && evidence.length ? [missed] : points).flatMap(({ point }) => [...point.terms]));
  const [central] = centralSentences(passage, stressed, 1);
  const reread = central ? `${label}의 ${quoted(central.text, 70)} 대목을` : withParticle(label, '을/를');
  const [first] = evidence;
  if (!first) {
    const mention = own.find(({ about }) => about.includes(passage.key));
    return {
      problem: mention
        ? `${cite(mention)}에서 ${withParticle(label, '을/를')} 언급했지만, 그 내용을 자신의 말로 풀어낸 문장은 찾지 못했습니다.`
        : `논제가 요구한 ${withParticle(label, '을/를')} 다룬 문장을 찾지 못했습니다.`,
      remedy: `${reread} 다시 읽고, 그 뜻이 논제와 어떻게 이어지는지 자신의 말로 써 보세요.`,
    };
  }
  if (!named) {
    return {
      problem: `${first.number}번 문장은 ${label}의 내용으로 보이지만, 어느 제시문에 근거했는지 밝히지 않았습니다.`,
      remedy: `${cite(first)} 앞에 ‘${label}에 따르면’처럼 근거를 밝히고, 그 제시문의 핵심 주장을 덧붙여 보세요.`,
    };
  }
  return {
    problem: missed ? pointGap(missed).problem : `${label}에 관한 서술이 짧아 핵심 근거가 충분히 드러나지 않습니다.`,
    remedy: `${reread} 다시 읽고, 빠진 내용을 ${first.number}번 문장 뒤에 자신의 말로 보태 보세요.`,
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
