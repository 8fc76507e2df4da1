import { normalizeText } from '../../korean/normalize.ts';
import type { Anchor, JudgeTask } from '../judge.ts';
import { prepareAnswer } from '../prepare-answer.ts';
import { COPIED } from '../text/copying.ts';
import { INSTRUCTIONS } from './instructions.ts';
import { criterionId } from './reply-shape.ts';
import type { Prompt } from './request.ts';

const MOST_ANCHORS = 3;

/** One line of JSON with no `<`, so that nothing a student writes can end the line or the block around it. */
const asData = (value: object) =>
  JSON.stringify(value).replace(
    /[<\u0085\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const section = (title: string, body: string) => (body.trim() ? [`## ${title}\n${body}`] : []);

function sharedMaterial({ question: { instruction, passages, rubric }, criteria }: JudgeTask): string {
  const listed = criteria.map(({ title, description }, index) => `- ${criterionId(index)} [${title}] ${description}`);
  return [
    INSTRUCTIONS,
    '# 문제',
    ...section('논제', instruction),
    ...passages.flatMap(({ key, content }) => section(`제시문 (key: ${key})`, content)),
    ...section('출제 의도', rubric.intention),
    ...section('해설', rubric.explanation),
    ...section('채점 기준', listed.join('\n')),
    ...section('예시 답안', rubric.sampleAnswer),
  ].join('\n\n');
}

function anchorBlock({ question, anchors = [] }: JudgeTask, mask: (text: string) => string): string | undefined {
  if (!anchors.length) return undefined;
  const sendable = (text: string) =>
    mask(
      prepareAnswer(question, normalizeText(text))
        .sentences.map((sentence) => sentence.text)
        .join(' '),
    );
  const line = ({ answer, score, feedback }: Anchor) =>
    asData({ answer: sendable(answer), score, feedback: sendable(feedback) });
  return [
    `교사가 승인한 답안입니다. score는 기본 점수 ${question.base_score}점과 분량 감점을 포함한 100점 만점의 총점입니다.`,
    '<anchors>',
    ...anchors.slice(0, MOST_ANCHORS).map(line),
    '</anchors>\n',
  ].join('\n');
}

function answerBlock({ sentences, advice }: JudgeTask, mask: (text: string) => string): string {
  const count = (kind: string) => advice.filter((finding) => finding.kind === kind).length;
  return [
    `채점할 답안입니다. 프로그램이 맞춤법 ${count('spelling')}곳, 문체 ${count('style')}곳을 이미 표시했습니다.`,
    '<answer>',
    ...sentences.map(({ number, paragraph, text, copiedShare }) =>
      asData({ n: number, p: paragraph + 1, text: mask(text), ...(copiedShare >= COPIED && { copied: true }) }),
    ),
    '</answer>',
    '위 답안을 채점 기준에 따라 채점해 JSON으로만 답하세요.',
  ].join('\n');
}

export function buildPrompt(task: JudgeTask, mask: (text: string) => string): Prompt {
  return { shared: sharedMaterial(task), anchors: anchorBlock(task, mask), answer: answerBlock(task, mask) };
}
