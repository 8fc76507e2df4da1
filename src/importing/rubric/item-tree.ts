import { listMarker } from '../text/list-marker.ts';
import { announcesList, bandHead } from './headings.ts';
import { takeMark } from './marks.ts';

/** An item of the criteria with the items under it. Nesting is read from the markers, since indents rarely survive. */
export interface Item {
  /** `heading` names a group; `prose` has no marker; `band` describes a level, such as 상. */
  role: 'heading' | 'numbered' | 'bullet' | 'prose' | 'band';
  style: string;
  /** As written, less its marker. */
  written: string;
  /** Without its marks. */
  text: string;
  points: number | null;
  children: Item[];
}

const BOXED = /^(?:【(.+)】|\[([^\]]+)\]|<([^>]+)>|〈([^〉]+)〉)$/;
const LONGEST_HEADING = 30;
const SENTENCE_END = /(?:[.?]|[다함음임됨씀봄냄줌]|밝힘|는가|경우)\)?$/;

export const isTitle = (text: string) => text.length <= LONGEST_HEADING && !SENTENCE_END.test(text);

const isName = (text: string) => isTitle(text) && text.split(' ').length <= 3;

function toItem(line: string, next: string): Item {
  const marker = listMarker(line);
  const written = marker?.rest ?? line;
  const outer = takeMark(written);
  const boxed = BOXED.exec(outer.text)?.slice(1).find(Boolean);
  const { text, points } = boxed ? takeMark(boxed) : outer;
  const item = { written, text, points: points ?? outer.points, children: [] };
  if (bandHead(line)) return { ...item, role: 'band', style: 'band' };
  if (marker) return { ...item, role: marker.numbered ? 'numbered' : 'bullet', style: marker.style };
  if (boxed) return { ...item, role: 'heading', style: line.charAt(0) };
  // With a mark of its own and a list that counts on below it, it is one more part of the item above.
  const isPart = item.points !== null && listMarker(next)?.numbered && !/^(?:\(?1\D|[①⑴가Ⅰ㉠])/.test(next);
  const leadsList = !isPart && isTitle(text) && (listMarker(next) ?? bandHead(next)) !== null;
  return { ...item, role: leadsList ? 'heading' : 'prose', style: leadsList ? 'heading' : 'prose' };
}

/** 1. A (3점) followed by B (3점) with no marker is one item with two parts. */
function addPart(item: Item, part: Item): void {
  if (item.points !== null) item.children.push({ ...item, role: 'prose', children: [] });
  Object.assign(item, { text: '', written: '', points: null }).children.push(part);
}

export function toItemTree(lines: string[]): Item[] {
  const roots: Item[] = [];
  let open: Item[] = [];
  for (const [at, line] of lines.entries()) {
    if (line === '') continue;
    const item = toItem(line, lines.slice(at + 1, at + 3).find(Boolean) ?? '');
    const last = open.at(-1);
    if (item.role === 'prose' && last && last.role !== 'prose' && (lines[at - 1] !== '' || isTitle(last.text))) {
      const isPart = item.points !== null && (last.text === '' || (last.points !== null && !isName(last.text)));
      if (isPart && (last.text === '' || last.children.length === 0)) addPart(last, item);
      else last.children.push(item);
      continue;
    }
    const level = open.findIndex(({ style }) => style === item.style);
    const startsAfresh = item.role === 'prose' || (item.role === 'heading' && !(last && isGroup(last)));
    open = open.slice(0, level >= 0 ? level : startsAfresh ? 0 : open.length);
    (open.at(-1)?.children ?? roots).push(item);
    open.push(item);
  }
  return roots;
}

const isGroup = ({ role, text, children }: Item) =>
  children.length === 0 && (role === 'heading' || isTitle(text) || announcesList(text));

export const descendantsOf = (item: Item): Item[] => item.children.flatMap((child) => [child, ...descendantsOf(child)]);

/** The item and everything under it, a line each. */
export const linesUnder = (item: Item): string[] =>
  descendantsOf(item).map(({ role, written }) => (role === 'prose' ? written : `- ${written}`));
