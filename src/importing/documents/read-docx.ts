import mammoth from 'mammoth';
import type { SourceDocument } from '../text/source.ts';
import { openParts } from './edit-zip.ts';
import { type Piece, SIGN, sourceFromPieces } from './pieces.ts';
import { writeOutNumbers } from './word-numbering.ts';

/** What we use of mammoth's document tree, for which it has no types. */
interface WordNode {
  type: string;
  children?: WordNode[];
  value?: string;
  isUnderline?: boolean;
  colSpan?: number;
  rowSpan?: number;
}

interface WordDocument extends WordNode {
  notes: { resolve(reference: WordNode): { body: WordNode[] } | null };
}

const WIDEST_CELL = 64;

/** mammoth passes over formulas and charts, and leaves no trace of where they were. */
const signLosses = (xml: string) =>
  xml
    .replace(/<m:oMathPara[ >].*?<\/m:oMathPara>|<m:oMath[ >].*?<\/m:oMath>/gs, `<w:r><w:t>${SIGN.formula}</w:t></w:r>`)
    .replace(/<w:drawing>.*?<\/w:drawing>|<w:object[ >].*?<\/w:object>/gs, (drawing) => {
      if (drawing.includes('txbxContent')) return drawing;
      return `<w:t>${drawing.includes('ProgID="Equation') ? SIGN.formula : SIGN.figure}</w:t>`;
    });

function piecesOfDocument(document: WordDocument): Piece[] {
  let noteCount = 0;

  /** `notes` is null inside a note, which may not refer to another. */
  function textOf(node: WordNode, notes: string[] | null): string {
    if (node.type === 'text') return node.value ?? '';
    if (node.type === 'tab') return '\t';
    if (node.type === 'break') return '\n';
    if (node.type === 'image') return SIGN.figure;
    if (node.type === 'noteReference' && notes) {
      const marker = `${++noteCount})`;
      const body = document.notes.resolve(node)?.body ?? [];
      notes.push(`* ${marker} ${body.map((part) => textOf(part, null).trim()).join(' ')}`);
      return marker;
    }
    const text = (node.children ?? []).map((child) => textOf(child, notes)).join('');
    return node.isUnderline && text ? SIGN.underline + text + SIGN.endUnderline : text;
  }

  /** A merged cell stands in its first place, and the places that it covers are empty. */
  function gridOf(table: WordNode): Piece[][][] {
    const rows = table.children ?? [];
    const grid = rows.map((): Piece[][] => []);
    for (const [at, row] of rows.entries()) {
      let column = 0;
      for (const cell of row.children ?? []) {
        while (grid[at]?.[column]) column++;
        const width = Math.min(cell.colSpan || 1, WIDEST_CELL);
        for (const [down, covered] of grid.slice(at, at + (cell.rowSpan ?? 1)).entries()) {
          for (let across = 0; across < width; across++) {
            covered[column + across] = down || across ? [] : (cell.children ?? []).flatMap(piecesOf);
          }
        }
      }
    }
    return grid;
  }

  function piecesOf(node: WordNode): Piece[] {
    if (node.type === 'table') return [{ page: null, rows: gridOf(node) }];
    if (node.type !== 'paragraph') return (node.children ?? []).flatMap(piecesOf);
    const notes: string[] = [];
    const paragraph = textOf(node, notes);
    return [paragraph, ...notes].map((text) => ({ page: null, text }));
  }

  return piecesOf(document);
}

export async function readDocx(bytes: Uint8Array): Promise<SourceDocument> {
  const parts = await openParts(bytes);
  const numbering = await parts.read('word/numbering.xml');
  const styles = await parts.read('word/styles.xml');
  const buffer = await parts.rewritten(/^word\/(document\d*|footnotes|endnotes)\.xml$/, (xml) =>
    writeOutNumbers(signLosses(xml), numbering, styles),
  );
  let pieces: Piece[] = [];
  // This hook is the only way to mammoth's tree. The HTML is not wanted, so nothing is left to convert.
  const transformDocument = (document: WordDocument) => {
    pieces = piecesOfDocument(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer }, { transformDocument });
  return sourceFromPieces(pieces);
}
