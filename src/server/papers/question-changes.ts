import { isDeepStrictEqual } from 'node:util';
import type { PaperData } from '../../contract/calls/papers.ts';
import type { Parsed } from '../../contract/calls.ts';
import type { QuestionContent } from '../../contract/question.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';

const BLANK_PAPER_DATA: PaperData = { type: '통합형', description: '', additional_info: '', passages: [] };

/** Unlike `??`, this lets a null through: it is how a request clears a field. */
const sentOr = <Sent, Kept>(sent: Sent | undefined, kept: Kept) => (sent === undefined ? kept : sent);

export function changedPaperData(
  sent: Parsed<'PUT /exam-papers/:id', 'body'>['data'],
  kept: PaperData = BLANK_PAPER_DATA,
): PaperData {
  return {
    type: sent?.type ?? kept.type,
    description: sent?.description ?? kept.description,
    additional_info: sent?.additional_info ?? kept.additional_info,
    passages: sentOr(sent?.passages, kept.passages) ?? [],
  };
}

export function changedQuestion(sent: Parsed<'PUT /questions/:id', 'body'>, kept: QuestionContent): QuestionContent {
  const instruction = sent.instruction ?? kept.instruction;
  const stated = toQuestionContent({ title: kept.title, instruction: kept.instruction });
  // What was read from the old 논제 is left out, to be read from the new one. A teacher's own value stays.
  const unlessRead = <Field extends 'points' | 'length'>(field: Field) =>
    instruction !== kept.instruction && isDeepStrictEqual(kept[field], stated[field]) ? undefined : kept[field];
  const keptLength = unlessRead('length');

  return toQuestionContent({
    title: sent.title ?? kept.title,
    instruction,
    passages: sentOr(sent.passages, kept.passages),
    rubric: sent.rubric === null ? null : { ...kept.rubric, ...sent.rubric },
    points: sentOr(sent.points, unlessRead('points')),
    length: sent.length ? { count_spaces: keptLength?.count_spaces, ...sent.length } : sentOr(sent.length, keptLength),
    baseScore: sentOr(sent.baseScore, kept.base_score),
    lengthBands: sentOr(sent.lengthBands, kept.length_bands),
  });
}
