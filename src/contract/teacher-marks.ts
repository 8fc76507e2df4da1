import * as z from 'zod';
import { wholeNumber } from './common.ts';
import { span } from './evaluation.ts';
import { LIMITS } from './limits.ts';

export const itemScore = z.object({ item_name: z.string(), max_score: z.number(), score: z.number() });
export type ItemScore = z.output<typeof itemScore>;

export const annotationKind = z.enum(['comment', 'replacement', 'praise']);
export type AnnotationKind = z.output<typeof annotationKind>;

/** A teacher's note on some words of the answer. An empty `replacement` strikes the words out. */
export const annotation = span.extend({
  id: z.string(),
  kind: annotationKind,
  text: z.string(),
  replacement: z.string().nullable(),
});
export type Annotation = z.output<typeof annotation>;

/** A marker's finding that the teacher has dealt with. An accepted or edited one has become an annotation. */
export const settledFinding = z.object({ index: z.number(), action: z.enum(['accepted', 'dismissed']) });
export type SettledFinding = z.output<typeof settledFinding>;

export const itemScoreInput = itemScore.extend({ item_name: z.string().max(LIMITS.titleCharacters) });

const offset = wholeNumber(0, 2 * LIMITS.answerCharacters);
const note = z
  .string()
  .max(
    LIMITS.annotationCharacters,
    `첨삭 하나는 ${LIMITS.annotationCharacters.toLocaleString('ko-KR')}자 이하여야 합니다.`,
  );

export const annotationsInput = z
  .array(
    z.object({
      id: z.string().min(1).max(64),
      start: offset,
      end: offset,
      quote: z.string().max(2 * LIMITS.answerCharacters),
      kind: annotationKind,
      text: note.default(''),
      replacement: note.nullable().default(null),
    }),
  )
  .max(LIMITS.annotationsPerAnswer);

export const settledFindingsInput = z
  .array(settledFinding.extend({ index: wholeNumber(0, LIMITS.pageSize) }))
  .max(LIMITS.pageSize);
