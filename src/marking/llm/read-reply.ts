import { imageIdsIn } from '../../korean/markup.ts';
import { plainText, squeeze } from '../../korean/plain-text.ts';
import type { Assessment, JudgeTask, Verdict } from '../judge.ts';
import { COPIED } from '../text/copying.ts';
import { refuse, verifyVerdicts } from '../verify.ts';
import { criterionId, type Reply, replyShape } from './reply-shape.ts';

/** Whether a text holds a quotation, whose ellipses may leave words out. */
const holds = (squeezed: string, quote: string) =>
  quote.split(/…|\.{3}/).every((part) => squeezed.includes(squeeze(plainText(part))));

/** Against the sentences as sent. Advice for the next draft is exempt, since it proposes new words. */
function checkQuotations(reply: Reply, { sentences, question, criteria }: JudgeTask, mask: (text: string) => string) {
  const sent = new Map(sentences.map(({ number, text }) => [number, squeeze(plainText(mask(text)))]));
  for (const { sentence, quote, source } of reply.remarks) {
    if (!holds(sent.get(sentence) ?? '', quote)) refuse(`답안의 ${sentence}번 문장에 없는 말을 인용했습니다.`);
    if (source && !squeeze(source.quote)) refuse('제시문의 인용이 비어 있습니다.');
  }

  const given = [
    question.instruction,
    ...question.passages.map(({ content }) => content),
    ...criteria.map(({ title, description }) => title + description),
  ];
  const quotable = [...sent.values(), ...given.map((text) => squeeze(plainText(text)))].join('');
  const prose = [
    ...Object.values(reply.criteria).map(({ rationale }) => rationale),
    ...reply.remarks.map(({ message }) => message),
    ...reply.strengths,
    ...reply.improvements,
    reply.comment,
    reply.off_topic_reason ?? '',
  ];
  for (const [quote] of prose.flatMap((text) => [...text.matchAll(/“[^“”]+”|"[^"]+"/g)])) {
    if (!holds(quotable, quote)) refuse('답안에도 제시문에도 없는 말을 인용했습니다.');
  }
}

function toAssessment({ criteria, remarks, off_topic_reason: _, ...prose }: Reply, task: JudgeTask): Assessment {
  const ids = task.criteria.map((_, index) => criterionId(index));
  return {
    ...prose,
    relevant: true,
    criteria: Object.entries(criteria).map(([id, { next_step, ...judged }]) => {
      if (!ids.includes(id)) refuse('채점 기준에 없는 항목이 있습니다.');
      return { ...judged, criterion: ids.indexOf(id) + 1, nextStep: next_step.trim() || null };
    }),
    remarks: remarks.map(({ sentence, kind, message, source }) => ({
      sentence,
      kind,
      message,
      source: source && { key: source.key, quote: plainText(source.quote) },
    })),
  };
}

/** A criterion may be met by an absence, so a score with no sentence of the student's own is flagged, not refused. */
function ownDoubts({ criteria: verdicts }: Assessment, { sentences, criteria, question }: JudgeTask): string[] {
  const own = new Set(sentences.filter(({ copiedShare }) => copiedShare < COPIED).map(({ number }) => number));
  const doubts = verdicts
    .filter(({ level, evidence }) => level > 0 && !evidence.some((number) => own.has(number)))
    .map(
      ({ criterion }) =>
        `‘${criteria[criterion - 1]?.title}’ 항목은 직접 쓴 문장을 근거로 들지 않고 점수를 주었습니다.`,
    );
  const hasImage = [question.instruction, ...question.passages.map(({ content }) => content)].some(
    (text) => imageIdsIn(text).length > 0,
  );
  return hasImage ? [...doubts, '문제에 실린 그림은 보지 못하고 채점했습니다.'] : doubts;
}

/** Throws unless the whole reply stands up. Nothing is clamped, dropped or guessed. */
export function readReply(json: unknown, task: JudgeTask, mask: (text: string) => string): Verdict {
  const { data: reply } = replyShape.safeParse(json);
  if (!reply) refuse('AI 응답이 정해진 형식과 다릅니다.');
  const assessment = toAssessment(reply, task);
  verifyVerdicts(assessment, task);
  checkQuotations(reply, task, mask);

  const doubts = [...reply.doubts, ...ownDoubts(assessment, task)];
  const reason = reply.off_topic_reason?.trim();
  if (!reason) return { ...assessment, doubts };
  if (assessment.criteria.some(({ level }) => level > 0)) refuse('논제와 무관하다고 하면서 점수를 주었습니다.');
  return { relevant: false, reason, doubts };
}
