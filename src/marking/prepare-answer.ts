import type { Finding } from '../contract/evaluation.ts';
import type { QuestionContent } from '../contract/question.ts';
import { sum } from '../contract/scores.ts';
import { countCharacters } from '../korean/count.ts';
import { withParticle } from '../korean/particles.ts';
import { labelOf } from '../korean/passage-labels.ts';
import { quoted } from '../korean/plain-text.ts';
import { type Sentence, splitSentences } from '../korean/sentences.ts';
import type { NumberedSentence } from './judge.ts';
import { COPIED, copyFinder } from './text/copying.ts';
import { addressesMarker } from './text/pleading.ts';

/** What code settles about an answer before any judge sees it. */
export interface PreparedAnswer {
  sentences: NumberedSentence[];
  /** Sentences that address the marker. They are neither judged nor counted. */
  pleas: NumberedSentence[];
  characterCount: number;
  copied: Finding[];
  alerts: string[];
}

/** No passage has an empty key. */
const INSTRUCTION_KEY = '';
const MOST_PLEAS_QUOTED = 5;

function countWithout(answer: string, pleas: readonly Sentence[], question: QuestionContent): number {
  let kept = '';
  let from = 0;
  for (const { start, end } of pleas) {
    kept += answer.slice(from, start).trimEnd();
    from = end;
  }
  const counts = countCharacters((kept + answer.slice(from)).trim());
  return question.length?.count_spaces === false ? counts.withoutSpaces : counts.withSpaces;
}

function resemblesSample(sentences: readonly Sentence[], { rubric }: QuestionContent): boolean {
  const measure = copyFinder([{ key: 'sample', content: rubric.sampleAnswer }]);
  const lifted = sum(sentences.map((sentence) => measure(sentence).share * sentence.text.length));
  return lifted > COPIED * sum(sentences.map(({ text }) => text.length));
}

export function prepareAnswer(
  question: QuestionContent,
  answer: string,
  split = splitSentences(answer),
): PreparedAnswer {
  const measure = copyFinder([...question.passages, { key: INSTRUCTION_KEY, content: question.instruction }]);
  const sentences: NumberedSentence[] = [];
  const pleas: NumberedSentence[] = [];
  const copied: Finding[] = [];
  for (const [index, sentence] of split.entries()) {
    const { share, start, end, source } = measure(sentence);
    const isPlea = share < COPIED && addressesMarker(sentence.text);
    (isPlea ? pleas : sentences).push({ ...sentence, number: index + 1, copiedShare: share });
    if (share < COPIED || !source) continue;
    const fromPassage = source.key !== INSTRUCTION_KEY;
    copied.push({
      kind: 'copied',
      start,
      end,
      quote: answer.slice(start, end),
      message: `${withParticle(fromPassage ? labelOf(source.key) : '논제', '을/를')} 거의 그대로 옮겼습니다. 자신의 말로 바꿔 써야 점수가 됩니다.`,
      replacement: null,
      source: fromPassage ? source : null,
    });
  }

  const alerts = pleas
    .slice(0, MOST_PLEAS_QUOTED)
    .map(({ text }) => `채점자에게 하는 말로 보이는 문장을 채점과 글자 수에서 뺐습니다: ${quoted(text, 100)}`);
  if (resemblesSample(sentences, question))
    alerts.push('답안의 대부분이 예시 답안과 같습니다. 예시 답안을 보고 쓴 것인지 확인해 주세요.');
  return { sentences, pleas, copied, alerts, characterCount: countWithout(answer, pleas, question) };
}
