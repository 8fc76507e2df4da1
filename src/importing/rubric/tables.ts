import { listMarker } from '../text/list-marker.ts';
import { cellsOf } from '../text/paragraphs.ts';
import type { SourceLine } from '../text/source.ts';
import { bandHead, numberHead } from './headings.ts';
import { takeMark } from './marks.ts';

const HEADINGS = {
  question: /^(?:하위|소)?(?:문항|문제|논제)(?:번호)?$/,
  marks: /^(?:배점|점수|만점)/,
  band: /^(?:등급|수준|단계)$/,
  count: /^(?:번호|순번|연번|no\.?)$/i,
  other: /^(?:구분|영역|항목|내용|기준|비고|(?:세부|채점|평가)[가-힣]{2,6})$/,
};
const TOTAL = /^(?:합 ?계|총 ?점|총 ?계|소 ?계|계)$/;
const LONGEST_TITLE = 25;

/** A table that was copied as text has tabs between its cells. A tab after a list's marker is only an indent. */
export function withTabsAsTables(lines: SourceLine[]): SourceLine[] {
  const rows = lines.map(({ text }) => text.split('\t'));
  const isRow = (cells: string[] = []) =>
    cells.filter((cell) => cell.trim() && listMarker(cell)?.rest !== '').length > 1;
  return lines.map((line, at) => {
    const cells = rows[at] ?? [];
    const fits = (other?: string[]) => other?.length === cells.length && isRow(other);
    return isRow(cells) && (fits(rows[at - 1]) || fits(rows[at + 1]))
      ? { text: `| ${cells.join(' | ')} |`, page: line.page }
      : line;
  });
}

/** ① … ② … in one paragraph, or a table cell's bullets, which have lost their line breaks. */
export function splitInlineItems(text: string): string[] {
  const { style, numbered } = listMarker(text) ?? {};
  if (style === '①') return text.split(/ (?=[②-⑳](?![,을를은는와과의에] ))/);
  if (!style || numbered) return [text];
  return text.split(` ${style} `).map((part, at) => (at > 0 ? `${style} ${part}` : part));
}

function splitCell(text: string): string[] {
  const { style, numbered } = listMarker(text) ?? {};
  if (!numbered || style === '①') return splitInlineItems(text);
  const parts = text.split(/ (?=\(?\d[.)] )/);
  return parts.every((part) => listMarker(part)?.style === style) ? parts : [text];
}

/** A table's rows as headings and items: 문항 gives a question's heading, 배점 a mark, a short first cell a title. */
export function linesOfTable(source: string[]): string[] {
  const all = source.map(cellsOf).filter((cells) => !cells.every((cell) => /^:?-*:?$/.test(cell)));
  const names = (all[0] ?? []).map((cell) => cell.replace(/\s|<\/?u>/g, ''));
  const hasHeader = names.some((name) => Object.values(HEADINGS).some((heading) => heading.test(name)));
  const rows = all.slice(hasHeader ? 1 : 0).filter((cells) => !cells.some((cell) => TOTAL.test(cell)));
  const columnOf = (heading: RegExp, fits?: (cell: string) => unknown) =>
    names.findIndex(
      (name, at) =>
        (hasHeader && heading.test(name)) ||
        (fits && rows.some((cells) => cells[at]) && rows.every((cells) => !cells[at] || fits(cells[at]))),
    );
  const question = columnOf(HEADINGS.question, (cell) => numberHead(cell)?.rest === '');
  const band = columnOf(HEADINGS.band, (cell) => !/^\d+ ?점$/.test(cell) && bandHead(cell)?.rest === '');
  const marks = columnOf(HEADINGS.marks, (cell) => /^\d+(?:\.\d)? ?점$/.test(cell));
  const special = [question, band, marks, columnOf(HEADINGS.count)];
  const [first = -1, ...others] = names.map((_, at) => at).filter((at) => !special.includes(at));
  const isTitled = others.length > 0 && rows.every((cells) => (cells[first] ?? '').length <= LONGEST_TITLE);

  return rows.flatMap((cells, at) => {
    const [number, level, title] = [question, band, isTitled ? first : -1].map((column) => cells[column] ?? '');
    const mark = cells[marks] ? ` (${cells[marks].replace(/(?<=\d)$/, '점')})` : '';
    const text = (isTitled ? others : [first, ...others]).flatMap((column) => cells[column] || []).join(' ');
    const heads = [number && (numberHead(number) ? number : `[문제 ${number}]`), title && `【${title}】`].filter(
      Boolean,
    );
    if (level) return [...heads, `[${/^\d$/.test(level) ? `${level}등급` : level}]${mark} ${text}`] as string[];
    const items = splitCell(text);
    // Beside a whole list, a mark is the total of the title's or the question's items.
    const isTotal = items.length > 1 || takeMark(text).points !== null;
    const sharesMark = isTitled && rows[at + 1]?.[first] === '' && !rows[at + 1]?.[marks];
    if (title && (isTotal || sharesMark)) heads.splice(-1, 1, `【${title}${mark}】`);
    const ownMark = isTotal || (title && sharesMark) ? '' : mark;
    return [
      ...heads,
      ...items.filter(Boolean).map((item) => (listMarker(item) ? item : `▪ ${item}`) + ownMark),
    ] as string[];
  });
}
