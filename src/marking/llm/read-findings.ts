import type { Finding, Span } from '../../contract/evaluation.ts';
import { normalizeText } from '../../korean/normalize.ts';
import type { JudgeTask } from '../judge.ts';
import { hasGap, locate, passageQuote, type proseReader } from './quotations.ts';
import type { Reply } from './reply-shape.ts';

type ReadProse = ReturnType<typeof proseReader>;

function remarkFinding(remark: Reply['remarks'][number], task: JudgeTask, readProse: ReadProse): Finding | undefined {
  const sentence = task.sentences.find(({ number }) => number === remark.sentence);
  const place = sentence && locate(normalizeText(remark.quote), sentence);
  const message = readProse(remark.message, remark.replacement ?? '');
  const source = remark.source && passageQuote(task, remark.source);
  if (!place || !message || source === undefined) return undefined;
  // New wording must take the place of exact words, and differ from them.
  const wording = remark.replacement === null || hasGap(remark.quote) ? null : normalizeText(remark.replacement).trim();
  const replacement = remark.kind === 'praise' || wording === place.quote ? null : wording;
  return { ...place, kind: remark.kind, message, replacement, source };
}

function paragraphSpan(number: number, { sentences, answer }: JudgeTask): Span | undefined {
  const own = sentences.filter(({ paragraph }) => paragraph + 1 === number);
  const [first, last] = [own[0], own.at(-1)];
  return first && last && { start: first.start, end: last.end, quote: answer.slice(first.start, last.end) };
}

/** A model's remarks, paragraph notes and rewritten paragraph, and how many of them pointed at nothing real. */
export function readFindings({ remarks, paragraph_notes, rewrite }: Reply, task: JudgeTask, readProse: ReadProse) {
  const onParagraph = ({ paragraph, message: written }: Reply['paragraph_notes'][number], text?: string) => {
    const place = paragraphSpan(paragraph, task);
    const message = readProse(written, text);
    const replacement = text === undefined ? null : normalizeText(text).trim();
    if (!place || !message || replacement === '') return undefined;
    const kind = replacement ? ('rewrite' as const) : ('paragraph' as const);
    return { ...place, kind, message, replacement, source: null };
  };
  const read: (Finding | undefined)[] = [
    ...remarks.map((remark) => remarkFinding(remark, task, readProse)),
    ...paragraph_notes.map((note) => onParagraph(note)),
    ...(rewrite ? [onParagraph(rewrite, rewrite.text)] : []),
  ];
  const real = read.filter((finding) => finding !== undefined);
  const repeats = (a: Finding, b: Finding) =>
    a.start === b.start && a.end === b.end && a.replacement === b.replacement && (a.kind === b.kind || a.replacement);
  const findings = real.filter(
    (finding, at) =>
      finding.replacement !== finding.quote &&
      ![...task.advice, ...real.slice(0, at)].some((earlier) => repeats(earlier, finding)),
  );
  return { findings, dropped: read.length - real.length };
}
