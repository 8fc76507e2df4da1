import type { Finding } from '../contract/evaluation.ts';
import type { Criterion } from '../contract/rubric.ts';
import { sum } from '../contract/scores.ts';
import { findHits } from './advice/index.ts';
import type { JudgeTask, JudgeVerdict, NumberedSentence } from './judge.ts';
import { COPIED } from './text/copying.ts';

/** Of an answer's length. One lifted sentence in an essay is noted on that sentence, and costs no more. */
const MUCH_COPIED = { partial: 0.2, missing: 0.5 };
const MANY_MISSPELLINGS = 3;

const numbersAt = (places: readonly Pick<Finding, 'start'>[], sentences: readonly NumberedSentence[]) =>
  sentences
    .filter(({ start, end }) => places.some((at) => at.start >= start && at.start < end))
    .map(({ number }) => number);

function checkOne(
  { id, check, kind, zeroes }: Criterion,
  { answer, sentences, advice }: JudgeTask,
): JudgeVerdict | null {
  if (check === 'copying') {
    const copied = sentences.filter(({ copiedShare }) => copiedShare >= COPIED);
    const share = sum(copied.map(({ text }) => text.length)) / sum(sentences.map(({ text }) => text.length));
    if (share < MUCH_COPIED.partial) return null;
    const verdict = share < MUCH_COPIED.missing ? 'partial' : 'missing';
    const note = `${copied.length}개 문장이 제시문이나 논제와 거의 같습니다.`;
    // Only a person may make a whole answer 0.
    return { id, verdict: zeroes ? 'unsure' : verdict, evidence: copied.map(({ number }) => number), note };
  }
  if (check === 'language') {
    const slips = advice.filter((finding) => finding.kind === 'spelling');
    if (slips.length < MANY_MISSPELLINGS) return null;
    const note = `맞춤법이나 띄어쓰기를 고칠 곳이 ${slips.length}군데 있습니다.`;
    // Half marks for writing would be a reward to an answer whose content earned less.
    return {
      id,
      verdict: kind === 'deduction' && !zeroes ? 'partial' : 'unsure',
      evidence: numbersAt(slips, sentences),
      note,
    };
  }
  const hits = check === 'identity' ? findHits(answer, sentences).filter(({ rule }) => rule === 'identity') : [];
  if (hits.length === 0) return null;
  return {
    id,
    verdict: 'unsure',
    evidence: numbersAt(hits, sentences),
    note: '자신이 누구인지 밝힌 것으로 보이는 문장이 있습니다.',
  };
}

/** What code can find against the criteria that ask for a check. It never vouches that one is kept. */
export const checkCriteria = (task: JudgeTask): JudgeVerdict[] =>
  task.question.rubric.criteria.flatMap((criterion) => checkOne(criterion, task) ?? []);
