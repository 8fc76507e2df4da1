// Who may mark each kind of question. The queue, the calls that mark at once and the command all ask here.
import type { Evaluation, JudgeKind } from '../contract/evaluation.ts';
import type { QuestionContent } from '../contract/question.ts';
import type { Judge } from './judge.ts';
import { checkAnswerSize, type MarkingRequest, markAnswer } from './mark-answer.ts';
import { markShort } from './short/index.ts';

export type Marker = { judge: JudgeKind; teacherReason?: undefined } | { judge: null; teacherReason: string };

const forTeacher = (teacherReason: string): Marker => ({ judge: null, teacherReason });

/** The judge whose result stands for this question, or why only a teacher can mark it. */
export function markerFor(
  { kind, teacher_only, answer_key }: Pick<QuestionContent, 'kind' | 'teacher_only' | 'answer_key'>,
  standing: JudgeKind,
): Marker {
  if (teacher_only) return forTeacher('강사가 직접 채점하도록 설정한 문제입니다.');
  if (kind === 'short')
    return answer_key.length > 0 ? { judge: 'rules' } : forTeacher('정답이 등록되지 않은 약술형 문제입니다.');
  if (kind === 'worked' && standing !== 'llm')
    return forTeacher('수리논술 답안은 AI 채점이나 강사만 채점할 수 있습니다.');
  return { judge: standing };
}

/** A short question goes to its answer key, whatever the judge. */
export async function markQuestion(judge: Judge, request: MarkingRequest): Promise<Evaluation> {
  const { question, answer, now } = request;
  if (question.kind !== 'short') return markAnswer(judge, request);
  checkAnswerSize(answer);
  return markShort(question, answer, now);
}
