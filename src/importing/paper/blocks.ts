import { readLength, readPoints } from '../../korean/length-wording.ts';
import {
  isLeadIn,
  mentionedKeys,
  mentionedQuestions,
  passageHead,
  type QuestionHead,
  questionHead,
  type Section,
  sectionHead,
  setsTask,
  withoutLeadIn,
} from '../text/headings.ts';
import type { Paragraph } from '../text/paragraphs.ts';

/** A run of paragraphs with one role. `label` is a passage's key, or the number of the question concerned. */
export interface Block {
  kind: 'front' | 'question' | Section;
  label: string;
  lines: string[];
  paragraphs: Paragraph[];
}

export const UNLABELLED = '제시문';
export const NOTES = new Set<Block['kind']>(['intention', 'criteria', 'explanation', 'sampleAnswer', 'sources']);
export const HOUSE_RULES =
  /답안지|문제지|답란|수험 ?번호|필기구|볼펜|연필|감독|수정 ?(?:테이프|액)|인적 ?사항|시험 ?시간|휴대/;
const ESSAY_TASK =
  /논술|서술|기술|논하|논의|논증|논평|설명|요약|비교|분석|비판|평가|제시하|해석|밝히|추론|정리|분류|반박|구하/;

const TERMS_ALONE = /^(?:[([<〈【※][^.]{2,40}[)\]>〉】] ?){1,2}$/;

const statesTerms = (text: string) => readLength(text) !== null || readPoints(text) !== null;
export const hasTask = (block: Block) => block.lines.some((line) => setsTask(withoutLeadIn(line)));
export const isEssayTask = (text: string) =>
  setsTask(text) && !HOUSE_RULES.test(text) && (ESSAY_TASK.test(text) || readPoints(text) !== null);

/** Reads paragraphs in order and decides, for each, whether it opens a block or goes on with the last. */
class BlockReader {
  current: Block = { kind: 'front', label: '', lines: [], paragraphs: [] };
  readonly blocks: Block[] = [this.current];
  private question: Block | undefined;
  private readonly labels = new Set<string>();
  /** The number of the last question headed 문제, under which bare numbers are sub-questions. */
  private parent = '';
  /** The parent had a bare number, so the next bare number is its sibling, and only (1) is its part. */
  private parentIsBare = false;
  /** The question that the marking notes are grouped under, where they are. */
  private noted = '';

  /** Whether passages set from here on are followed by a new question before any further notes. */
  leadsToQuestion: (seen: Set<string>) => boolean = () => false;

  /** Returns what is left of the text after any heading. `ahead` is the text that follows it. */
  read(text: string, ahead: string): string {
    const head = questionHead(text);
    const section = sectionHead(text);
    if (section) return this.openSection(section.section, section.rest, mentionedQuestions(text.slice(0, 30))[0]);
    const note = head?.named ? sectionHead(head.rest) : null;
    if (note && NOTES.has(note.section)) return this.openSection(note.section, note.rest, head?.label);
    if (NOTES.has(this.current.kind) && !isLeadIn(text)) return this.readNote(text, head, ahead);
    if (head && this.opensQuestion(head, ahead)) return this.openQuestion(head);
    if (isLeadIn(text)) return this.open('passage', UNLABELLED, '');
    // A length and points may be printed below the question's table or 보기.
    if (this.question && this.current.kind === 'passage' && TERMS_ALONE.test(text) && statesTerms(text)) {
      this.question.lines.push(text);
      return '';
    }
    const passage = passageHead(text);
    const cites = mentionedKeys(passage?.rest ?? text).length > 0 || /제시문|윗글|위 글/.test(passage?.rest ?? text);
    const isTask = isEssayTask(text) && (statesTerms(text) || (cites && !/[”"]$/.test(text)));
    if (passage && !isTask && this.opensPassage(passage.key)) return this.open('passage', passage.key, passage.rest);
    if (isTask && this.current.kind !== 'question' && this.current.kind !== 'notice' && !head) {
      const waiting = this.question && !hasTask(this.question) ? this.question.label : '';
      return this.openQuestion({ label: waiting, rest: text, named: true });
    }
    return text;
  }

  private open(kind: Block['kind'], label: string, rest: string): string {
    this.current = { kind, label, lines: [], paragraphs: [] };
    this.blocks.push(this.current);
    return rest;
  }

  private openSection(section: Section, rest: string, label = ''): string {
    if (section === 'passage') {
      if (NOTES.has(this.current.kind)) return rest;
      const passage = passageHead(rest);
      return this.open('passage', passage?.key ?? UNLABELLED, passage?.rest ?? rest);
    }
    // Conditions printed under a question are part of it.
    if (section === 'notice' && this.current.kind === 'question') return rest || '유의 사항';
    const { kind, label: last, lines } = this.current;
    const followsHeading = (NOTES.has(kind) || kind === 'question') && lines.join('') === '';
    if (label || followsHeading) this.noted = label || last;
    return this.open(section, this.noted, rest);
  }

  /** Marking notes cite passages and repeat questions, so only a question not seen before ends them. */
  private readNote(text: string, head: QuestionHead | null, ahead: string): string {
    const isFirstText = this.current.kind === 'sources' && this.labels.size === 0;
    const passage = passageHead(text);
    if (passage && (isFirstText || this.leadsToQuestion(this.labels)))
      return this.open('passage', passage.key, passage.rest);
    if (!head || !(head.named || head.label.includes('-'))) return text;
    if (this.labels.has(head.label)) {
      return this.open(this.current.kind, head.label, isEssayTask(head.rest) ? '' : head.rest);
    }
    const isNew = setsTask(head.rest) || (head.rest.length < 30 && (setsTask(ahead) || passageHead(ahead) !== null));
    return isNew ? this.openQuestion(head) : text;
  }

  private isPart({ label, named, minor, bracketed }: QuestionHead): boolean {
    return this.parent !== '' && !label.includes('-') && (minor || (!named && (bracketed || !this.parentIsBare)));
  }

  private opensQuestion(head: QuestionHead, ahead: string): boolean {
    const { label, rest, named, minor } = head;
    if (minor && !setsTask(`${rest} ${ahead}`) && !statesTerms(rest)) return false;
    if (named) return !(this.current.kind === 'notice' && HOUSE_RULES.test(rest));
    const text = rest.length < 20 ? `${rest} ${ahead}` : rest;
    if (isLeadIn(rest)) return true;
    if (!setsTask(text)) return statesTerms(text) && text.includes('?');
    if (HOUSE_RULES.test(text)) return false;
    if (label.includes('-')) return true;
    // Numbered steps and conditions share the length and points of the question above them.
    if (
      this.current.kind === 'question' &&
      this.isPart(head) &&
      hasTask(this.current) &&
      !this.current.label.includes('-')
    ) {
      return isEssayTask(text) && statesTerms(text);
    }
    if (this.current.kind === 'notice' || this.current.kind === 'front') {
      return isEssayTask(text) && (mentionedKeys(text).length > 0 || readPoints(text) !== null);
    }
    return isEssayTask(text) || statesTerms(text);
  }

  private openQuestion(head: QuestionHead): string {
    const { label, rest, named, minor, bracketed } = head;
    const isPart = this.isPart(head) && !isLeadIn(rest);
    if (!isPart && (isLeadIn(rest) || !(minor || bracketed))) {
      const main = label.split('-')[0] ?? '';
      this.parentIsBare = !named && (this.parentIsBare || main !== this.parent);
      this.parent = main;
    }
    this.open('question', isPart ? `${this.parent}-${label}` : label, rest);
    this.question = this.current;
    this.noted = '';
    this.labels.add(this.current.label);
    return rest;
  }

  private opensPassage(key: string): boolean {
    const { kind, label } = this.current;
    if (kind !== 'passage' || label === UNLABELLED) return true;
    // A caption, or a letter that marks a stretch, belongs to the passage around it.
    const isCaption = (name: string) => /^(?:도표|표|그림|그래프)/.test(name);
    if (isCaption(key)) return isCaption(label);
    return /^[A-H]$/.test(key) ? /^[A-H]$/.test(label) : key !== label;
  }
}

const LOOK_AHEAD = 80;

function leadsToQuestion(following: Paragraph[], seen: Set<string>): boolean {
  for (const { text } of following) {
    if (sectionHead(text) || isLeadIn(text)) return false;
    const head = questionHead(text);
    if (!head?.named) continue;
    // A question that brings its own passages has no need of these.
    const later = following.slice(following.findIndex((one) => one.text === text) + 1);
    const next = later.find((one) => passageHead(one.text) || sectionHead(one.text));
    return !seen.has(head.label) && !isLeadIn(text) && !(next && passageHead(next.text));
  }
  return false;
}

export function toBlocks(paragraphs: Paragraph[]): Block[] {
  const reader = new BlockReader();
  for (const [index, paragraph] of paragraphs.entries()) {
    const ahead = paragraphs.slice(index + 1, index + 4).find(({ text }) => text !== '')?.text ?? '';
    reader.leadsToQuestion = (seen) => leadsToQuestion(paragraphs.slice(index + 1, index + LOOK_AHEAD), seen);
    const rest = paragraph.text && reader.read(paragraph.text, ahead);
    reader.current.lines.push(rest);
    reader.current.paragraphs.push(paragraph);
  }
  return reader.blocks;
}
