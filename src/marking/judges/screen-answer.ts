// What both local judges settle before they look at any key point.
import { sum } from '../../contract/scores.ts';
import { squeeze } from '../../korean/plain-text.ts';
import type { Irrelevance, JudgeTask, NumberedSentence, Verdicts } from '../judge.ts';
import { MarkingError } from '../marking-error.ts';
import { COPIED, isReshuffled } from '../text/copying.ts';
import { isOffSubject, wordingOf } from '../text/subject.ts';

/** Of an answer's letters. Below it the answer is formulas or another language. */
const LEAST_HANGUL = 0.3;
/** Of an answer's length. Below it there is nothing of the student's own to judge. */
const LEAST_OWN = 0.2;

export const COPIED_NOTE = '가장 가까운 문장이 제시문을 거의 그대로 옮긴 것입니다.';

export const OFF_SUBJECT: Irrelevance = {
  relevant: false,
  reason: '이 문제의 내용을 다루지 않은 답안으로 보입니다.',
  doubts: ['논제와 무관한 답안이라는 판단은 틀릴 수 있어 확인이 필요합니다.'],
};

/** In Korean prose most words end in a particle or a verb's ending. In a list of terms few do. */
function isWordList(text: string): boolean {
  const words = text.match(/[가-힣]+/g) ?? [];
  const inflected = words.filter((word) => /[은는이가을를의에서로와과도만고며다게지어아여면한된할될인요]$/.test(word));
  return words.length >= 12 && inflected.length < 0.3 * words.length;
}

const lengthOf = (sentences: readonly NumberedSentence[]) => sum(sentences.map(({ text }) => text.length));

/** `settled` is the whole result, for an answer that is only copied text. */
export function screenAnswer({ question, sentences }: JudgeTask) {
  const distinct = [
    ...new Map(sentences.toReversed().map((sentence) => [squeeze(sentence.text), sentence])).values(),
  ].reverse();
  const text = distinct.map((sentence) => sentence.text).join(' ');
  const letters = squeeze(text);
  if (letters.replace(/\P{Script=Hangul}/gu, '').length < LEAST_HANGUL * letters.length) {
    throw new MarkingError('unreadable', '한글 문장이 거의 없는 답안이어서 자동으로 채점할 수 없습니다.');
  }

  const wording = wordingOf(question);
  const own = distinct.filter(({ copiedShare }) => copiedShare < COPIED).sort((a, b) => a.number - b.number);
  const nothingEarned = (comment: string): Verdicts => ({
    relevant: true,
    points: question.rubric.keyPoints.map(({ id }) => ({ id, verdict: 'unsure', estimate: 0, evidence: [] })),
    comment,
    doubts: [comment],
  });
  let settled: Verdicts | null = null;
  if (lengthOf(own) < LEAST_OWN * lengthOf(distinct)) {
    settled = nothingEarned('답안의 대부분이 제시문이나 논제를 옮겨 쓴 것이어서 내용 점수를 주지 않았습니다.');
  } else if (isReshuffled(text, wording) || isWordList(text)) {
    settled = nothingEarned('문장을 이루지 않고 낱말을 늘어놓은 답안으로 보여 내용 점수를 주지 않았습니다.');
  }
  return {
    settled,
    own,
    seemsOffSubject: isOffSubject(wording, text),
    /** Less than 1 for an answer that is padded with repeated sentences. */
    distinctShare: lengthOf(distinct) / lengthOf(sentences),
  };
}
