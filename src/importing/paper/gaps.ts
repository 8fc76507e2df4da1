// What a paper says that its draft does not account for. Each is a warning, since a question may have been missed.
import { marksMismatch } from '../../contract/match-rubrics.ts';
import type { DraftQuestion, ImportWarning, UnplacedText } from '../../contract/paper-draft.ts';
import { sum } from '../../contract/scores.ts';
import { readPoints, unreadLength } from '../../korean/length-wording.ts';
import { isPartOf, mentionedKeys, questionRange, withoutLeadIn } from '../text/headings.ts';
import { lettersOf } from '../text/unplaced.ts';
import { type Block, HOUSE_RULES, isEssayTask, NOTES } from './blocks.ts';
import { nameOf } from './losses.ts';

const MARK = /[([<〈【,/] ?(?:배점 ?)?(\d{1,3}) ?점 ?[)\]>〉】]/g;
const ABOUT_THE_EXAM = /전형|출제 ?(?:범위|근거)|교육 ?과정/;
/** A title or a line of notices is shorter. */
const FEWEST_LETTERS_OF_CONTENT = 30;

const opening = (text: string) =>
  `“${[...text.replace(/<\/?u>/g, '').replaceAll('\n', ' ')].slice(0, 30).join('').trim()}”`;
const marksIn = (text: string) => [...text.matchAll(MARK)].map((match) => Number(match[1]));

function gapsInQuestion({ title, instruction, passages, length, points, rubric }: DraftQuestion): string[] {
  const known = passages.flatMap(({ key, content }) => [key, ...mentionedKeys(content)]);
  const missing = mentionedKeys(instruction).filter((key) => /^[가-힣\d]$/.test(key) && !known.includes(key));
  const unread = length ? null : unreadLength(instruction);
  const marks = marksIn(instruction);
  const addsUp = marks.length < 2 || [sum(marks), sum(marks) / 2].includes(points ?? 0);
  return [
    ...missing.map((key) => `제시문 (${key})의 본문을 찾지 못했습니다. 직접 넣어 주세요.`),
    unread && `분량(${unread})을 글자 수로 읽지 못했습니다. 분량을 직접 입력해 주세요.`,
    !addsUp && `${title}에 배점이 ${marks.length}개 적혀 있습니다. 여러 문제가 합쳐진 것은 아닌지 확인해 주세요.`,
    rubric && marksMismatch(rubric.criteria, points)?.message,
  ].flatMap((message) => message || []);
}

/** An instruction, or a mark in points, in a line that is no part of any question. */
function strayTasks(blocks: Block[], questions: DraftQuestion[]): ImportWarning[] {
  const asked = questions.map(({ instruction }) => lettersOf(instruction));
  const totalOf = (label: string) =>
    sum(questions.map((one) => (!label || isPartOf(one.label, label) ? (one.points ?? 0) : 0)));
  return blocks.flatMap((block) => {
    if (NOTES.has(block.kind)) return [];
    return block.lines.flatMap((line, at) => {
      const text = withoutLeadIn(line);
      const points = text.startsWith('|')
        ? null
        : (marksIn(text)[0] ?? (block.kind === 'passage' ? null : readPoints(text)));
      const isTask = block.kind !== 'notice' && isEssayTask(text) && !/[”"]$/.test(text);
      if ((!isTask && points === null) || asked.some((instruction) => instruction.includes(lettersOf(text)))) return [];
      const label = block.kind === 'question' ? block.label : '';
      const isListed = block.kind !== 'passage' && !label && questions.some((one) => one.points === points);
      if (!isTask && (points === totalOf(label) || isListed)) return [];
      const page = block.paragraphs[at]?.pages[0]?.page;
      return {
        message: `어느 문제에도 들어가지 않은 ${isTask ? '지시문' : '배점'}이 있습니다. 빠진 문제가 없는지 확인해 주세요.`,
        place: [page && `${page}쪽`, nameOf(block), opening(line)].filter(Boolean).join(', '),
      };
    });
  });
}

/** Numbers that the paper skips, or announces as in [1~3] and never reaches. */
function missingNumbers(blocks: Block[], questions: DraftQuestion[]): ImportWarning[] {
  const found = questions.map(({ label }) => Number.parseInt(label, 10));
  const announced = blocks.flatMap(({ paragraphs }) => paragraphs.flatMap(({ text }) => questionRange(text) ?? []));
  const [first, last] = [Math.min(...found, ...announced), Math.max(...found, ...announced)];
  const missing = Array.from({ length: last - first + 1 }, (_, at) => first + at).filter((one) => !found.includes(one));
  const message = `${missing.join(', ')}번 문제를 찾지 못했습니다. 원문에 있으면 선택해서 ‘문제로’를 눌러 주세요.`;
  return missing.length > 0 ? [{ message, place: '문서 전체' }] : [];
}

export function findGaps(blocks: Block[], questions: DraftQuestion[], unplaced: UnplacedText[]): ImportWarning[] {
  if (questions.length === 0) {
    const message = blocks.some(({ kind }) => kind === 'criteria' || kind === 'sampleAnswer')
      ? '문제를 찾지 못했습니다. 채점 자료만 있는 파일이라면 시험지를 먼저 가져온 뒤 ‘채점 자료 가져오기’로 넣어 주세요.'
      : '문제를 찾지 못했습니다. 각 문제 앞에 [문제 1]처럼 번호를 붙여 주세요.';
    return [{ message, place: '문서 전체' }];
  }
  const content = unplaced.filter(
    ({ text }) =>
      lettersOf(text).length >= FEWEST_LETTERS_OF_CONTENT && !HOUSE_RULES.test(text) && !ABOUT_THE_EXAM.test(text),
  );
  return [
    ...missingNumbers(blocks, questions),
    ...strayTasks(blocks, questions),
    ...questions.flatMap((question) => gapsInQuestion(question).map((message) => ({ message, place: question.title }))),
    ...content.map(({ text }) => ({ message: '제시문에도 문제에도 넣지 못한 글이 있습니다.', place: opening(text) })),
  ];
}
