import { mentionedQuestions, setsTask } from '../text/headings.ts';
import { listMarker } from '../text/list-marker.ts';
import { isColumnName, numberHead, type Part, partHead } from './headings.ts';
import { type RubricLine, toListLines } from './lines.ts';
import { takeMark } from './marks.ts';

/** A line, less its heading, with the part and the question that it stands under. No label: every question. */
export interface FiledLine extends RubricLine {
  part: Part;
  label: string;
  words: string;
}

/** These stand inside the criteria, which go on at the next question. */
const WITHIN_CRITERIA = new Set<Part>(['deductions', 'notes', 'bands']);
const mainOf = (label: string) => label.split('-')[0] ?? '';

/** Files are arranged by part and then question, or by question and then part. This follows either. */
class Filer {
  part: Part = 'other';
  label = '';
  /** A question whose heading stands above its parts. Each part starts again from it. */
  private leader = '';
  private hasText = false;
  private readonly labels: string[];
  private readonly printed = new Set<string>();

  constructor(labels: string[]) {
    this.labels = labels;
  }

  /** Returns the line without any heading. */
  read(text: string): string {
    const head = partHead(text);
    if (head) {
      if (head.label) this.openQuestion(head.label);
      this.openPart(head.part, /공통/.test(text.slice(0, text.length - head.rest.length)));
      return this.readRest(head.rest);
    }
    const question = numberHead(text) ?? this.numberedPart(text);
    if (question) {
      this.openQuestion(question.minor && this.label ? `${mainOf(this.label)}-${question.label}` : question.label);
      return this.readRest(question.rest);
    }
    return isColumnName(text) ? '' : this.keep(text);
  }

  /** After a heading may come one more, as in [문제 1] 예시 답안, or the question's points. */
  private readRest(text: string): string {
    const [part, question] = [partHead(text), numberHead(text)];
    if (part) this.openPart(part.part, false);
    else if (question) this.openQuestion(question.label);
    const rest = (part ?? question)?.rest ?? text;
    return takeMark(` ${rest}`).text.trim() && this.keep(rest);
  }

  private keep(text: string): string {
    this.hasText ||= text !== '' && !setsTask(text);
    return text;
  }

  private openPart(part: Part, isCommon: boolean) {
    // A report prints each question, with its passages, ahead of its own rubric.
    if (part !== 'other' && this.printed.size > 0) {
      const mains = new Set([...this.printed].map(mainOf));
      this.leader = mains.size > 1 ? '' : this.printed.size > 1 ? mainOf(this.label) : this.label;
      this.printed.clear();
    } else if (this.label && !this.hasText) this.leader = this.label;
    if (isCommon) this.leader = '';
    if (isCommon || !(WITHIN_CRITERIA.has(part) || part === this.part)) this.label = this.leader;
    this.part = part;
  }

  startCriteria() {
    this.printed.clear();
    this.part = 'criteria';
  }

  private openQuestion(label: string) {
    if (!label.startsWith(`${this.leader}-`)) this.leader = '';
    if (this.part === 'other') this.printed.add(label);
    if (WITHIN_CRITERIA.has(this.part) && this.label) this.part = 'criteria';
    this.label = label;
    this.hasText = false;
  }

  /** (2) heads a sub-question if the paper has that one, and 2. a sample answer if nothing else numbers them. */
  private numberedPart(text: string) {
    const { style, rest = '' } = listMarker(text) ?? {};
    const number = Number(/\d+/.exec(text.slice(0, 4).normalize('NFKC'))?.[0]);
    const [main, sub = 0] = this.label.split('-');
    if (
      (style === '(1)' || style === '1)') &&
      number === Number(sub) + 1 &&
      this.labels.includes(`${main}-${number}`)
    ) {
      return { label: `${main}-${number}`, rest, minor: false };
    }
    const isNext = style === '1.' && number === Number(main) + 1 && this.labels.length > 1;
    const isSample = this.part === 'sampleAnswer' && !this.leader && this.labels.includes(String(number));
    return isNext && (isSample || rest === '') ? { label: String(number), rest, minor: false } : null;
  }
}

/** An intention with no headings may still give each question a paragraph: [논제 Ⅰ]의 제시문은 … */
function fileByOpenings(lines: FiledLine[]): void {
  const openings = lines.map(({ words }) =>
    /^[[<【]?(?:문제|문항|논제)/.test(words) ? mentionedQuestions(words)[0] : '',
  );
  const opened = new Set(openings.filter(Boolean));
  const coversAll = lines.flatMap(({ words }) => mentionedQuestions(words)).every((label) => opened.has(label));
  if (lines.some(({ label }) => label) || opened.size < 2 || !coversAll) return;
  for (const [at, line] of lines.entries()) line.label = openings[at] || (lines[at - 1]?.label ?? '');
}

/** `labels` are the paper's question numbers, where they are known. */
export function fileLines(lines: RubricLine[], labels: string[]): FiledLine[] {
  const namesCriteria = lines.some(({ text }) => partHead(numberHead(text)?.rest || text)?.part === 'criteria');
  const filer = new Filer(labels);
  const filed: FiledLine[] = [];
  let hasHeading = false;
  for (let at = 0; at < lines.length; at += 1) {
    const run = lines.slice(at, at + 1);
    while (run[0]?.text.startsWith('|') && lines[at + 1]?.text.startsWith('|')) run.push(...lines.slice(++at, at + 1));
    const text = run[0]?.text ?? '';
    // A bare list or table of criteria needs no heading.
    const isList =
      listMarker(text) || /^\|.*(?:기준|배점)/.test(text) || takeMark(numberHead(text)?.rest ?? text).points;
    hasHeading ||= partHead(numberHead(text)?.rest || text) !== null;
    if (!namesCriteria && !hasHeading && isList && !setsTask(text) && filer.part === 'other') filer.startCriteria();
    const holdsItems = filer.part === 'criteria' || WITHIN_CRITERIA.has(filer.part);
    for (const line of holdsItems || /^\| ?(?:하위 ?)?문[항제]/.test(text) ? toListLines(run) : run) {
      const words = filer.read(line.text);
      // A question that is printed again above its rubric is no part of it.
      const isTask = words !== line.text && setsTask(words);
      // A figure alone is a table's cell that has lost its row.
      const isStray = holdsItems && /^\d+$/.test(words);
      filed.push({ ...line, words, part: isTask || isStray ? 'other' : filer.part, label: filer.label });
    }
  }
  for (const part of ['intention', 'explanation']) fileByOpenings(filed.filter((line) => line.part === part));
  return filed;
}
