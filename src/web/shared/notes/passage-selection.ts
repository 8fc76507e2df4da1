import type { Stretch } from './note-edits.ts';

/** Each piece of a drawn passage holds one text node, and its offset into the source in `data-start`. */
function piecesOf(passage: HTMLElement) {
  return Array.from(passage.querySelectorAll<HTMLElement>('[data-start]')).flatMap((element) => {
    const node = element.firstChild;
    if (!(node instanceof Text)) return [];
    const start = Number(element.dataset.start);
    return { node, start, end: start + node.length, painted: element.tagName === 'MARK' };
  });
}

export interface PassageSelection extends Stretch {
  /** How much of it is highlighted already. */
  painted: 'none' | 'some' | 'all';
  /** The last selected line, in the viewport. */
  rect: DOMRect;
}

/** The part of the browser's selection that lies in this passage. */
export function readSelection(passage: HTMLElement): PassageSelection | null {
  const selection = getSelection();
  const range = selection?.rangeCount && !selection.isCollapsed ? selection.getRangeAt(0) : null;
  if (!range?.intersectsNode(passage)) return null;
  const parts = piecesOf(passage)
    .filter(({ node }) => range.intersectsNode(node))
    .map((piece) => ({
      ...piece,
      from: piece.node === range.startContainer ? range.startOffset : 0,
      to: piece.node === range.endContainer ? range.endOffset : piece.node.length,
    }))
    .filter(({ from, to }) => from < to);
  const [first] = parts;
  const last = parts.at(-1);
  if (!first || !last) return null;
  const tail = new Range();
  tail.setStart(last.node, last.from);
  tail.setEnd(last.node, last.to);
  const painted = parts.filter((part) => part.painted).length;
  return {
    start: first.start + first.from,
    end: last.start + last.to,
    painted: painted === 0 ? 'none' : painted === parts.length ? 'all' : 'some',
    rect: Array.from(tail.getClientRects()).at(-1) ?? tail.getBoundingClientRect(),
  };
}

/** Selects a stretch of the source, and says whether any of it is drawn. */
export function selectStretch(passage: HTMLElement, { start, end }: Stretch): boolean {
  const pieces = piecesOf(passage).filter((piece) => piece.start < end && start < piece.end);
  const [first] = pieces;
  const last = pieces.at(-1);
  if (!first || !last) return false;
  const from = Math.max(start - first.start, 0);
  getSelection()?.setBaseAndExtent(first.node, from, last.node, Math.min(end, last.end) - last.start);
  return true;
}
