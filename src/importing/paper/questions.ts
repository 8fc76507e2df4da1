import { type LengthRange, readLength, readPoints } from '../../korean/length-wording.ts';
import { isPartOf, mentionedQuestions, withoutLeadIn } from '../text/headings.ts';
import { joinLines } from '../text/paragraphs.ts';
import { type Block, hasTask } from './blocks.ts';

export interface FoundQuestion {
  label: string;
  /** Its place among the paper's blocks. */
  position: number;
  /** The place of the heading above it, for a sub-question or a task that follows its passages. */
  headPosition: number | null;
  instruction: string;
  length: LengthRange | null;
  points: number | null;
}

/** A length that the cover gives for this question, or for every question. */
function lengthFromCover(lines: string[], label: string, isAlone: boolean): LengthRange | null {
  const clauses = lines.flatMap((line) => line.split(/(?=[[<【]?(?:문제|문항|논제) ?\d)/));
  const own = clauses.filter((clause) => mentionedQuestions(clause).includes(label));
  const common = lines.filter((line) => /각 ?(?:문[제항]|논제)|(?:문[제항]|논제) ?(?:당|별)/.test(line));
  // A length that the notices state once is each answer's, unless it is their total or the threshold of a penalty.
  const once = lines.filter(
    (line) =>
      /분량|답안|글자/.test(line) &&
      mentionedQuestions(line).length === 0 &&
      !/(?:미만|초과|이하|이내|이상)[^.,(]{0,12}(?:감점|0 ?점)/.test(line) &&
      (isAlone || !/총|전체|합[하해쳐]/.test(line)),
  );
  return [...own, ...common, ...once].map(readLength).find(Boolean) ?? null;
}

/** Beside a question's own words, a bare "(600자)" is taken as about that many. */
const lengthIn = (text: string) =>
  readLength(text) ?? readLength(text.replace(/(?<=[([<]\d[\d,]{2,4} ?자)(?=[,)\]>])/, ' 내외'));

export function findQuestions(blocks: Block[]): FoundQuestion[] {
  const heads = blocks.flatMap((block, position) => (block.kind === 'question' ? [{ block, position }] : []));
  const cover = blocks.filter(({ kind }) => kind === 'front' || kind === 'notice').flatMap(({ lines }) => lines);
  // A cover may list each question's length and points before the questions themselves.
  const restated = ({ label }: Block, index: number) =>
    heads.slice(index + 1).some(({ block }) => block.label === label && hasTask(block));
  const found: FoundQuestion[] = [];
  let above: (typeof heads)[number] | null = null;
  for (const [index, { block, position }] of heads.entries()) {
    // A heading such as [문제 1, 40점] leaves its terms behind.
    const text = joinLines(block.lines).replace(/^[,(]? ?(\d[^\])>】]{1,20})[\])>】]+/, '($1)');
    const next = heads[index + 1]?.block;
    const leadsParts = next?.label.startsWith(`${block.label}-`) ?? false;
    if (leadsParts || (next?.label === block.label && !hasTask(block))) {
      above = { block, position };
      continue;
    }
    // An answer sheet repeats the headings too.
    if (
      !hasTask(block) &&
      (restated(block, index) || found.some(({ label }) => label === block.label && !text.includes('?')))
    )
      continue;
    const listed = heads
      .slice(0, index)
      .flatMap(({ block: other }) => (other.label === block.label && !hasTask(other) ? other.lines : []))
      .join('\n');
    const isBare = !hasTask(block) && !/\?/.test(text) && lengthIn(text) === null && readPoints(text) === null;
    if (!/[가-힣]/.test(text) || (isBare && withoutLeadIn(text).length < 20)) continue;
    if (above && !isPartOf(block.label, above.block.label)) above = null;
    const shared = above ? joinLines(above.block.lines) : '';
    const isOnlyPart = above?.block.label === block.label;
    const label = block.label || String(found.length + 1);
    const preamble = /[가-힣]{2}.*[가-힣]{2}/.test(withoutLeadIn(shared)) && withoutLeadIn(shared).length > 20;
    const question = {
      label,
      position,
      headPosition: above?.position ?? null,
      instruction: preamble ? `${shared}\n${text}` : text,
      length:
        lengthIn(text) ??
        (isOnlyPart || /각/.test(shared) ? lengthIn(shared) : null) ??
        readLength(listed) ??
        lengthFromCover(cover, label, heads.length === 1),
      points: readPoints(text) ?? readPoints(listed),
    };
    // Some papers print their questions twice, before and after the passages.
    const opening = (instruction: string) => instruction.replace(/\s/g, '').slice(0, 60);
    const isRepeat = found.some((other) => other.label === label && opening(other.instruction) === opening(text));
    if (!isRepeat) found.push(question);
  }
  return found;
}
