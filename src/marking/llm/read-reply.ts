import type { Irrelevance, JudgeTask, JudgeVerdict, Verdicts } from '../judge.ts';
import { MarkingError } from '../marking-error.ts';
import { COPIED } from '../text/copying.ts';
import { refuse } from '../verify.ts';
import { proseReader } from './quotations.ts';
import { readFindings } from './read-findings.ts';
import { criteriaToJudge, criterionId, pointId, type Reply, replyShape } from './reply-shape.ts';

const isCredited = ({ verdict }: Pick<JudgeVerdict, 'verdict'>) => verdict === 'met' || verdict === 'partial';

/** A point may be met by an absence, so credit with no sentence of the student's own is flagged, not refused. */
function groundlessCredits(points: JudgeVerdict[], { sentences, question }: JudgeTask): string[] {
  const own = new Set(sentences.filter(({ copiedShare }) => copiedShare < COPIED).map(({ number }) => number));
  return points
    .filter((point) => isCredited(point) && !point.evidence.some((number) => own.has(number)))
    .map(({ id }) => question.rubric.keyPoints.find((point) => point.id === id)?.text)
    .map((text) => `직접 쓴 문장을 근거로 들지 않고 인정한 채점 포인트가 있습니다: ‘${text}’`);
}

/** The verdicts must all stand up, since they make the score. A remark that misquotes is only dropped, and counted. */
export function readReply(json: unknown, task: JudgeTask): Verdicts | Irrelevance {
  const { data: reply } = replyShape.safeParse(json);
  if (!reply) refuse('AI 응답이 정해진 형식과 다릅니다.');
  if (reply.reading === 'unreadable')
    throw new MarkingError('unreadable', 'AI 모델이 이 답안을 읽을 수 없다고 답했습니다.');

  const readProse = proseReader(task);
  const { findings, dropped: droppedFindings } = readFindings(reply, task, readProse);
  let dropped = droppedFindings;
  const checked = (prose: string) => {
    const text = readProse(prose);
    if (text === undefined) dropped += 1;
    return text || null;
  };
  const verdictsOn = (rows: readonly { id: string }[], sentId: (index: number) => string, given: Reply['points']) =>
    given.map(({ id, verdict, evidence, reason }) => ({
      id: rows.find((_, index) => sentId(index) === id)?.id ?? refuse('채점 기준에 없는 항목이 있습니다.'),
      verdict,
      evidence,
      note: checked(reason),
    }));

  const points = verdictsOn(task.question.rubric.keyPoints, pointId, reply.points);
  const criteria = verdictsOn(criteriaToJudge(task.question), criterionId, reply.criteria);
  const comment = checked(reply.comment);
  const doubts = reply.doubts.flatMap((doubt) => checked(doubt) ?? []);
  if (reply.reading === 'off_topic') {
    if (points.some(isCredited)) refuse('논제와 무관하다고 하면서 채점 포인트를 인정했습니다.');
    return { relevant: false, reason: comment ?? '논제와 관련이 없는 답안입니다.', doubts };
  }

  // Only a person may make a whole answer 0.
  const zeroing = task.question.rubric.criteria.filter(({ id, zeroes }) =>
    criteria.some((own) => zeroes && own.id === id && (own.verdict === 'missing' || own.verdict === 'wrong')),
  );
  return {
    relevant: true,
    points,
    criteria: criteria.map((own) => (zeroing.some(({ id }) => id === own.id) ? { ...own, verdict: 'unsure' } : own)),
    findings,
    ...(comment && { comment }),
    doubts: [...doubts, ...groundlessCredits(points, task)],
    alerts: [
      ...zeroing.map(({ title }) => `AI가 0점 처리 기준 ‘${title}’에 해당한다고 보았습니다. 확인해 주세요.`),
      ...(dropped > 0 ? [`AI의 첨삭 ${dropped}개는 인용한 말을 답안이나 제시문에서 찾을 수 없어 뺐습니다.`] : []),
    ],
  };
}
