import type { ImportWarning } from '../../contract/paper-draft.ts';
import { UNREADABLE_GLYPH, withStandIns } from '../../korean/unreadable-glyphs.ts';
import { type Block, UNLABELLED } from './blocks.ts';

const LOSS = new RegExp(String.raw`\[(?:그림|수식)\]|${UNREADABLE_GLYPH.source}+`, 'gu');
const LOSS_OR_FORMULA = new RegExp(String.raw`\$\$[^$]+\$\$|${LOSS.source}`, 'gu');
const CONTEXT = 14;
const MOST_WARNINGS = 200;

const NAMES: Record<Block['kind'], string> = {
  front: '첫머리',
  paper: '첫머리',
  notice: '유의 사항',
  sources: '출제 정보',
  question: '문제',
  passage: '제시문',
  intention: '출제 의도',
  criteria: '채점 기준',
  explanation: '해설',
  sampleAnswer: '예시 답안',
};

export function nameOf({ kind, label }: Block): string {
  if (label === '' || label === UNLABELLED) return NAMES[kind];
  if (kind === 'passage') return label.length > 1 && !/\d-|^.\d$/.test(label) ? `<${label}>` : `제시문 (${label})`;
  return kind === 'question' ? `문제 ${label}` : `문제 ${label} ${NAMES[kind]}`;
}

function messageFor(lost: string): string {
  if (lost === '[그림]') return '그림을 가져오지 못했습니다. 필요한 그림이면 [그림] 자리에 직접 넣어 주세요.';
  if (lost === '[수식]') return '수식을 가져오지 못했습니다. [수식] 자리에 직접 입력해 주세요.';
  if (lost.startsWith('$$')) return '수식을 글자의 위치로 추정해 옮겼습니다. 원본과 비교해 주세요.';
  const code = `U+${lost.codePointAt(0)?.toString(16).toUpperCase()}`;
  if (lost.startsWith('\uFFFC')) return `그림이나 수식 같은 개체(${code})가 빠졌습니다. 원본을 보고 채워 주세요.`;
  return `읽을 수 없는 글자(${code})가 있습니다. 특수 기호나 수식일 수 있으니 원본을 보고 고쳐 주세요.`;
}

/** A quotation may have been cut inside a surrogate pair. */
const readable = (text: string) => withStandIns(text.replace(/<\/?u>|\p{Cs}/gu, ''));

/** A warning for each figure, formula and glyph that did not come through, with its page, part and nearby words. */
export function findLosses(blocks: Block[], guessedFormulas = false): ImportWarning[] {
  const warnings: ImportWarning[] = [];
  for (const block of blocks) {
    let previous = '';
    for (const { text, pages } of block.paragraphs) {
      const told = new Set<string>();
      for (const { 0: lost, index } of text.matchAll(guessedFormulas ? LOSS_OR_FORMULA : LOSS)) {
        // Lost brackets come in pairs; one warning a paragraph is enough for each glyph.
        if (told.has(lost)) continue;
        if (!/^[[\uFFFC]/.test(lost)) told.add(lost);
        if (warnings.length === MOST_WARNINGS) {
          return [
            ...warnings,
            { message: '빠진 그림이나 글자가 더 있습니다. 원본과 견주어 보세요.', place: `${nameOf(block)}부터` },
          ];
        }
        const page = pages.findLast(({ from }) => from <= index)?.page;
        const before = text === lost ? `${previous.slice(-CONTEXT)} ` : text.slice(Math.max(0, index - CONTEXT), index);
        const words = readable(before + text.slice(index, index + Math.min(lost.length, CONTEXT) + CONTEXT)).trim();
        const place = [page ? `${page}쪽` : '', nameOf(block), `“${words}”`].filter(Boolean).join(', ');
        warnings.push({ message: messageFor(lost), place });
      }
      previous = text || previous;
    }
  }
  return warnings;
}
