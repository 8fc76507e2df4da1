import type { Evaluation, Finding, Tick } from '../../../contract/evaluation.ts';
import { type Decisions, NO_DECISIONS } from '../../../contract/teacher-decisions.ts';
import type { Annotation } from '../../../contract/teacher-marks.ts';
import type { SampleAnswer } from './sample-answers.ts';
import { CORRECTIONS } from './story.ts';

type Kind = keyof typeof CORRECTIONS;

const MOST_ACCEPTED = 2;

/** For an answer's first sentence and for its last. */
const MARGIN_NOTES: Record<Kind, [Pick<Annotation, 'kind' | 'text'>, Pick<Annotation, 'kind' | 'text'>]> = {
  strong: [
    { kind: 'praise', text: '첫 문장에서 글의 방향을 분명히 잡았습니다.' },
    { kind: 'praise', text: '앞의 논의를 흐트러짐 없이 마무리했습니다.' },
  ],
  good: [
    { kind: 'praise', text: '군더더기 없이 바로 본론으로 들어갔습니다.' },
    { kind: 'comment', text: '이 마무리가 논제의 어느 요구에 대한 답인지 한 번 더 드러내 보세요.' },
  ],
  partial: [
    { kind: 'comment', text: '첫머리에서 논제의 요구를 모두 짚어 두면 빠뜨리는 것이 없습니다.' },
    { kind: 'comment', text: '여기서 끝내기에는 이릅니다. 남은 요구에도 답하세요.' },
  ],
  misread: [
    { kind: 'comment', text: '여기서부터 제시문과 한 문장씩 맞대어 읽어 보세요.' },
    { kind: 'comment', text: '제시문을 바르게 읽었을 때에도 이렇게 마무리할 수 있을지 따져 보세요.' },
  ],
  copied: [
    { kind: 'comment', text: '첫 문장부터 자기 말로 시작해 보세요.' },
    { kind: 'comment', text: '마지막에는 제시문의 말이 아니라 자신이 내린 판단이 와야 합니다.' },
  ],
  generic: [
    { kind: 'comment', text: '일반론으로 열지 말고 제시문의 쟁점에서 바로 시작하세요.' },
    { kind: 'comment', text: '어느 제시문을 근거로 한 말인지 밝히세요.' },
  ],
  weak: [
    { kind: 'comment', text: '무엇에 관한 글인지가 아니라 무엇을 주장하는 글인지를 쓰세요.' },
    { kind: 'comment', text: '이렇게 보는 까닭을 제시문에서 찾아 덧붙이세요.' },
  ],
};

function marginNotes(text: string, kind: Kind): Annotation[] {
  const sentences = [...text.matchAll(/[^.\s][^.\n]*\./g)];
  return MARGIN_NOTES[kind].flatMap((note, place) => {
    const sentence = sentences.at(-place);
    if (!sentence) return [];
    const { 0: quote, index: start } = sentence;
    return [{ ...note, id: `note-${place}`, start, end: start + quote.length, quote, replacement: null }];
  });
}

const accept = ({ start, end, quote, message, replacement }: Finding, index: number): Annotation => ({
  id: `finding-${index}`,
  kind: 'replacement',
  start,
  end,
  quote,
  text: message,
  replacement,
});

/** The demo teacher's review of a sample answer: the sample's verdicts as ticks, from which the score follows. */
export function correctionOf({ text, kind, scores, verdicts }: SampleAnswer, evaluation: Evaluation): Decisions {
  const accepted = [...evaluation.findings.entries()]
    .filter(([, { replacement }]) => replacement !== null)
    .slice(0, MOST_ACCEPTED);
  return {
    ...NO_DECISIONS,
    ticks: Object.entries(verdicts).map(([id, verdict]): Tick => ({ on: 'point', id, verdict })),
    revised_feedback: CORRECTIONS[kind],
    teacher_comments: scores[0] < 7 ? '다음 수업 전에 한 번 고쳐 써 오세요.' : '',
    annotations: [...marginNotes(text, kind), ...accepted.map(([index, finding]) => accept(finding, index))],
    settled_findings: accepted.map(([index]) => ({ index, action: 'accepted' as const })),
  };
}
