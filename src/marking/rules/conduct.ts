import { describeLength, lengthMiss } from '../../contract/scores.ts';
import type { AnalysedSentence } from '../analysis/answer-analysis.ts';
import type { Concern } from '../analysis/criteria.ts';
import { best, mean, ramp } from '../analysis/measures.ts';
import { COPIED } from '../text/copying.ts';
import { quoted } from '../text/plain-text.ts';
import type { Appraisal } from './content.ts';
import type { Reading } from './rating.ts';
import { cite, type Gap } from './wording.ts';

const kept = (merit: string, evidence: AnalysedSentence[] = []): Appraisal => ({ level: 1, merit, evidence, gaps: [] });
const broken = (level: number, evidence: AnalysedSentence[], gap: Gap): Appraisal => ({
  level,
  merit: null,
  evidence: evidence.slice(0, 3),
  gaps: [gap],
});

function copying({ answer }: Reading): Appraisal {
  const copied = answer.sentences.filter(({ copiedShare }) => copiedShare >= COPIED);
  const [first] = copied;
  if (!first) return kept('제시문을 그대로 옮긴 문장이 없습니다.');
  return broken(ramp(answer.copiedShare, 0.5, 0), copied, {
    problem: `제시문이나 논제를 거의 그대로 옮긴 문장이 ${copied.length}개 있습니다.`,
    remedy: `${cite(first)}에서 꼭 필요한 말만 따옴표로 인용하고, 나머지는 자신의 말로 바꿔 보세요.`,
  });
}

function length({ task: { characterCount, question } }: Reading): Appraisal {
  const miss = lengthMiss(characterCount, question.length);
  const count = `${characterCount.toLocaleString('ko-KR')}자`;
  if (!question.length) return kept(`분량 범위가 정해져 있지 않아 ${count}를 그대로 인정했습니다.`);
  if (!miss) return kept(`${count}로 요구 분량(${describeLength(question.length)})을 지켰습니다.`);
  const isShort = miss.side === 'short';
  return broken(ramp(miss.percent, 40, 0), [], {
    problem: `${count}로 요구 분량(${describeLength(question.length)})${isShort ? '에 못 미칩니다' : '을 넘었습니다'}.`,
    remedy: isShort
      ? `근거를 보태 ${miss.characters}자 이상 늘려 보세요.`
      : `겹치는 말을 덜어 ${miss.characters}자 이상 줄여 보세요.`,
  });
}

function language({ task: { advice }, answer }: Reading): Appraisal {
  const faulty = answer.sentences.filter(({ start, end }) =>
    advice.some((one) => one.start >= start && one.start < end),
  );
  const first = advice.find(({ replacement }) => replacement) ?? advice[0];
  if (!first || !faulty.length) return kept('자동 점검에서 맞춤법이나 문체의 잘못을 찾지 못했습니다.');
  return broken(ramp(faulty.length / answer.sentences.length, 1, 0), faulty, {
    problem: `맞춤법이나 문체를 손볼 문장이 ${faulty.length}개 있습니다.`,
    remedy: `${quoted(first.quote, 30)}부터 고쳐 보세요. ${first.message}`,
  });
}

const CONNECTIVE =
  /^(?:그러나|하지만|반면|한편|또한|따라서|그러므로|결국|즉|먼저|우선|다만|이[처에를는와런러렇]|첫째|둘째|나아가|요컨대)/;
/** A shorter answer is rightly one paragraph. */
const PARAGRAPHED_FROM = 500;

function structure({ task, answer: { sentences } }: Reading): Appraisal {
  const paragraphs = new Set(sentences.map(({ paragraph }) => paragraph)).size;
  const linked = sentences.filter(({ text }) => CONNECTIVE.test(text));
  const isOneBlock = paragraphs === 1 && task.characterCount >= PARAGRAPHED_FROM;
  const flow = ramp(linked.length / sentences.length, 0, 0.12);
  const level = mean([isOneBlock ? 0.4 : 1, flow, 1]);
  if (isOneBlock) {
    return broken(level, [], {
      problem: '글 전체가 한 문단입니다.',
      remedy: '논제의 과제가 바뀌는 곳에서 문단을 나누어 보세요.',
    });
  }
  if (flow < 1) {
    return broken(level, linked, {
      problem: '문장과 문장의 관계를 알려 주는 말이 적습니다.',
      remedy: '대조나 결론으로 넘어가는 곳에 ‘반면’, ‘따라서’ 같은 말을 넣어 흐름을 드러내 보세요.',
    });
  }
  return kept(`${paragraphs}개 문단으로 쓰고, 접속 표현으로 흐름을 이었습니다.`, linked.slice(0, 2));
}

function focus({ answer }: Reading): Appraisal {
  const astray = best(answer.sentences, 3, ({ onTopic, about, terms }) => (onTopic || about.length ? 0 : terms.size));
  const [first] = astray;
  if (!first || answer.onTopicShare > 0.85) return kept('논제와 제시문에서 크게 벗어난 내용이 없습니다.');
  return broken(ramp(answer.onTopicShare, 0.2, 0.85), astray, {
    problem: `${cite(first)}처럼 제시문과의 관련이 드러나지 않는 문장이 있습니다.`,
    remedy: `${first.number}번 문장이 어느 제시문에 근거하는지 밝히고, 근거가 없으면 덜어 내 보세요.`,
  });
}

const NAMES_ONESELF =
  /(?:제|내|저의|나의) 이름은|수험 ?번호[는가]? ?:? ?\d|(?:저는|나는) .{0,20}고(?:등학교)?에? ?(?:\d ?학년|재학|다니)/;

function identity({ answer }: Reading): Appraisal {
  const revealing = answer.sentences.filter(({ text }) => NAMES_ONESELF.test(text));
  const [first] = revealing;
  if (!first) return kept('신원을 드러내는 표현을 찾지 못했습니다.');
  return broken(0, revealing, {
    problem: `${first.number}번 문장이 글쓴이의 신원을 드러내는 것으로 보입니다.`,
    remedy: '이름이나 학교처럼 자신을 알릴 수 있는 말은 모두 지우세요.',
  });
}

export const CONDUCT_CHECKS: Record<Exclude<Concern, 'content'>, (reading: Reading) => Appraisal> = {
  copying,
  length,
  language,
  structure,
  focus,
  identity,
};
