import { type AnswerAnalysis, substanceOf } from '../analysis/answer-analysis.ts';
import { best } from '../analysis/measures.ts';
import { cite, type Gap, percent } from './wording.ts';

/** Faults of the whole answer, which lower every criterion. */
export function wholeAnswerGaps(answer: AnswerAnalysis): Gap[] {
  const { sentences, copiedShare, repeatedShare, vagueShare, retoldShare, hollowShare, coherence } = answer;
  const gaps: Gap[] = [];
  const [copied] = best(sentences, 1, (sentence) => sentence.copiedShare);
  const repeated = sentences.find((sentence) => sentence.repeated);
  if (coherence < 0.6) {
    gaps.push({
      problem: '낱말이 문장으로 이어지지 않는 곳이 많아 논지를 읽어 내기 어렵습니다.',
      remedy: '핵심어를 늘어놓지 말고, 주어와 서술어를 갖춘 문장으로 하나씩 써 보세요.',
    });
  }
  if (copied && copiedShare > 0.15) {
    gaps.push({
      problem: `답안의 ${percent(copiedShare)}가 제시문이나 논제를 거의 그대로 옮긴 문장이어서, 그 부분은 점수에 넣지 않았습니다.`,
      remedy: `${cite(copied)}부터 제시문을 덮고 자신의 말로 다시 써 보세요.`,
    });
  }
  if (repeated && repeatedShare > 0.15) {
    gaps.push({
      problem: `답안의 ${percent(repeatedShare)}가 앞에서 한 말의 되풀이입니다.`,
      remedy: `${cite(repeated)}처럼 되풀이한 문장을 지우고, 그 자리에 새 근거를 써 보세요.`,
    });
  }
  const hollow = sentences.find((sentence) => sentence.hollow);
  if (hollow && substanceOf(answer) < 0.9) {
    gaps.push({
      problem: `답안의 ${percent(hollowShare)}가 제시문을 읽지 않고도 쓸 수 있는 일반론입니다.`,
      remedy: `${cite(hollow)} 대신 제시문이 무엇을 어떤 근거로 주장하는지 써 보세요.`,
    });
  }
  const vague = sentences.find((sentence) => sentence.vague);
  if (vague && vagueShare > 0.15) {
    gaps.push({
      problem: '짐작이나 느낌을 말하는 데 그친 문장이 많아 주장이 분명하지 않습니다.',
      remedy: `${cite(vague)}부터 근거를 들어 단정하는 문장으로 바꿔 보세요.`,
    });
  }
  const retold = sentences.find(({ retells, credit }) => retells && credit > 0);
  if (retold && retoldShare > 0.15) {
    gaps.push({
      problem: '제시문이 어떤 글인지 소개하거나 내용을 전하는 데 그친 문장이 많습니다.',
      remedy: `${cite(retold)}부터 그 내용이 논제의 물음에 어떤 답이 되는지 밝히는 문장으로 바꿔 보세요.`,
    });
  }
  return gaps;
}
