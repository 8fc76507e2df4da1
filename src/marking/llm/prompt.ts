import type { QuestionContent } from '../../contract/question.ts';
import type { KeyPoint } from '../../contract/rubric.ts';
import { normalizeText } from '../../korean/normalize.ts';
import type { Anchor, JudgeTask } from '../judge.ts';
import { prepareAnswer } from '../prepare-answer.ts';
import { COPIED } from '../text/copying.ts';
import { instructionsFor } from './instructions.ts';
import { captioned, describeCriterion, type QuestionImages, questionSections, section } from './question-text.ts';
import { criteriaToJudge, criterionId, pointId } from './reply-shape.ts';
import type { Prompt } from './request.ts';

const MOST_ANCHORS = 3;

/** One line of JSON with no `<`, so that nothing a student writes can end the line or the block around it. */
const asData = (value: object) =>
  JSON.stringify(value).replace(
    /[<\u0085\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function describePoint({ text, alternatives, passages }: KeyPoint, index: number): string {
  const source = passages.length > 0 ? ` (제시문 ${passages.join(', ')})` : '';
  return [`- ${pointId(index)}: ${text}${source}`, ...alternatives.map((other) => `  또는: ${other}`)].join('\n');
}

function sharedMaterial(question: QuestionContent): string {
  const { criteria, keyPoints } = question.rubric;
  const judged = criteriaToJudge(question);
  const background = criteria.filter((criterion) => !judged.includes(criterion));
  return [
    instructionsFor(question.kind),
    ...questionSections(question),
    ...section('채점 기준(참고용)', background.map((criterion) => `- ${describeCriterion(criterion)}`).join('\n')),
    ...section('채점 포인트', keyPoints.map(describePoint).join('\n')),
    ...section(
      '따로 판정할 기준',
      judged.map((criterion, index) => `- ${criterionId(index)}: ${describeCriterion(criterion)}`).join('\n'),
    ),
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
    `채점할 답안입니다. 프로그램이 맞춤법 ${count('spelling')}곳, 문체 ${count('style')}곳을 이미 표시했으니 단순한 오타는 다시 지적하지 않습니다.`,
    '<answer>',
    ...sentences.map(({ number, paragraph, text, copiedShare }) =>
      asData({ n: number, p: paragraph + 1, text: mask(text), ...(copiedShare >= COPIED && { copied: true }) }),
    ),
    '</answer>',
    '위 답안을 판정하고 첨삭해 JSON으로만 답하세요.',
  ].join('\n');
}

export const buildPrompt = (task: JudgeTask, mask: (text: string) => string, images: QuestionImages): Prompt => ({
  shared: sharedMaterial(task.question),
  images: captioned(images),
  anchors: anchorBlock(task, mask),
  request: answerBlock(task, mask),
});
