import { type IRBlock, type IRCell, type ParseResult, type ParseWarning, parseHwp, parseHwp3, parseHwpx } from 'kordoc';
import { UserError } from '../../contract/errors.ts';
import type { ImportWarning } from '../../contract/paper-draft.ts';
import type { SourceDocument } from '../text/source.ts';
import { type Piece, SIGN, sourceFromPieces } from './pieces.ts';
import { signHwp } from './sign-hwp.ts';
import { signHwpx } from './sign-hwpx.ts';
import { DAMAGED_FILE, LOCKED_FILE, TOO_LARGE } from './zip.ts';

const REFUSALS: Record<string, string> = {
  ENCRYPTED: LOCKED_FILE,
  DRM_PROTECTED:
    '배포용이거나 보안(DRM)이 걸린 한글 문서라 읽을 수 없습니다. 일반 문서를 받거나 PDF로 인쇄해 올려 주세요.',
  DECOMPRESSION_BOMB: TOO_LARGE,
  ZIP_BOMB: TOO_LARGE,
};

const PARTLY_DAMAGED = '파일의 일부가 손상되어 빠진 내용이 있을 수 있습니다. 원본과 비교해 주세요.';
const WARNINGS: Partial<Record<ParseWarning['code'], string>> = {
  SKIPPED_IMAGE: '그림이나 도형을 가져오지 못했습니다. 필요하면 직접 넣어 주세요.',
  SKIPPED_OLE: '차트 같은 삽입 개체를 가져오지 못했습니다. 필요하면 그림으로 넣어 주세요.',
  TRUNCATED_TABLE: '표가 너무 커서 다 가져오지 못했습니다. 원본과 비교해 주세요.',
  UNSUPPORTED_ELEMENT: '읽을 수 없는 개체가 있어 그 내용이 빠졌습니다. 원본과 비교해 주세요.',
  BROKEN_ZIP_RECOVERY: PARTLY_DAMAGED,
  LENIENT_CFB_RECOVERY: PARTLY_DAMAGED,
  MALFORMED_XML: PARTLY_DAMAGED,
  PARTIAL_PARSE: PARTLY_DAMAGED,
};

const OPTIONS = { keepEmptyParagraphs: true, keepTrailingEmptyCols: true };

/** kordoc writes a formula as `$…$`, and wraps a paragraph in `<u>` if most of its runs are underlined. */
const withoutKordocMarkup = (text: string) => text.replace(/<\/?u>/g, '').replace(/\$([^$\n]+)\$/g, '$$$$$1$$$$');

function cellPieces({ blocks, text }: IRCell, page: number | null): Piece[] {
  if (blocks?.length) return blocks.flatMap((block) => piecesOf(block, page));
  return [{ page, text: withoutKordocMarkup(text).replace(/!\[[^\]]*\]\([^)]*\)|\[이미지[^\]]*\]/g, SIGN.figure) }];
}

function piecesOf(block: IRBlock, outerPage: number | null): Piece[] {
  const page = block.pageNumber ?? outerPage;
  const paragraphs = (...texts: (string | undefined)[]) =>
    texts.filter((text) => text !== undefined).map((text) => ({ page, text: withoutKordocMarkup(text) }));
  if (block.type === 'image') return paragraphs(SIGN.figure);
  if (block.table) {
    const rows = block.table.cells.map((row) => row.map((cell) => cellPieces(cell, page)));
    return [...paragraphs(block.table.caption), { page, rows }];
  }
  return [
    ...paragraphs(block.text, block.footnoteText && `* ${block.footnoteText}`),
    ...(block.children ?? []).flatMap((child) => piecesOf(child, page)),
  ];
}

/** kordoc lists last the pictures that no paragraph holds, such as backgrounds. A marker would join the last question. */
const isUnplacedImage = ({ type, pageNumber }: IRBlock) => type === 'image' && pageNumber === undefined;
const UNPLACED_IMAGE = { message: '배경처럼 본문 밖에 있는 그림은 가져오지 않았습니다.', place: '문서 전체' };

const isInMargin = ({ text }: IRBlock) => text?.includes(SIGN.margin) === true;

function toSource(result: ParseResult, notices: ImportWarning[] = []): SourceDocument {
  if (!result.success) throw new UserError(REFUSALS[result.code ?? ''] ?? DAMAGED_FILE);
  const warnings = (result.warnings ?? []).flatMap(({ code, page }) => {
    const message = WARNINGS[code];
    return message ? [{ message, place: page ? `${page}쪽` : '문서 전체' }] : [];
  });
  if (result.blocks.some(isUnplacedImage)) warnings.push(UNPLACED_IMAGE);
  const body = result.blocks.filter((block) => !isUnplacedImage(block) && !isInMargin(block));
  const margins = result.blocks.filter(isInMargin).flatMap((block) => piecesOf(block, null));
  return {
    ...sourceFromPieces(
      body.flatMap((block) => piecesOf(block, null)),
      [...notices, ...warnings],
    ),
    margins: sourceFromPieces(margins).lines.map(({ text }) => text),
  };
}

const ownBuffer = (bytes: Uint8Array) => new Uint8Array(bytes).buffer;

const unsigned = (kind: string): ImportWarning => ({
  message: `${kind}에서는 밑줄과 겹쳐 쓴 글자를 가져오지 못하고, 머리말과 꼬리말이 본문에 남을 수 있습니다. 원본과 비교해 주세요.`,
  place: '문서 전체',
});

export async function readHwp(bytes: Uint8Array): Promise<SourceDocument> {
  const signed = signHwp(bytes);
  return toSource(await parseHwp(ownBuffer(signed ?? bytes), OPTIONS), signed ? [] : [unsigned('배포용 문서')]);
}

export async function readHwp3(bytes: Uint8Array): Promise<SourceDocument> {
  return toSource(await parseHwp3(ownBuffer(bytes), OPTIONS), [unsigned('한글 97 이전의 문서')]);
}

export async function readHwpx(bytes: Uint8Array): Promise<SourceDocument> {
  return toSource(await parseHwpx(ownBuffer(await signHwpx(bytes)), OPTIONS));
}
