import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { UserError } from '../../contract/errors.ts';
import type { ImportWarning } from '../../contract/paper-draft.ts';
import { UNREADABLE_GLYPH } from '../../korean/unreadable-glyphs.ts';
import type { SourceDocument } from '../text/source.ts';
import { dropFurniture, type LaidOutPage } from './furniture.ts';
import { readPageContent } from './page-content.ts';
import { layOutPage } from './page-layout.ts';
import { mendWraps } from './wraps.ts';

const MOST_PAGES = 200;
/** A scan may still carry a stamped header or page number as text. */
const FEWEST_LETTERS = 40;
const INSTEAD = '원본 한글(HWP)·워드 파일을 올리거나 본문을 붙여 넣어 주세요.';
const GUESSED_TABLE = '세로줄이 없는 표를 글자의 위치로 추정해 옮겼습니다. 칸이 맞는지 원본과 비교해 주세요.';
const POSSIBLE_TABLE = '표일 수 있는 곳을 글로 가져왔습니다. 표라면 원본을 보고 고쳐 주세요.';

/** Korean fonts that are not embedded need Adobe's character maps: beside the bundle, or else in the package. */
function characterMapFolder(): string {
  const bundled = fileURLToPath(new URL('./cmaps/', import.meta.url));
  if (existsSync(bundled)) return bundled;
  return join(dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json')), 'cmaps/');
}

async function hasText(pdf: PDFDocumentProxy, number: number): Promise<boolean> {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  return items.some((item) => 'str' in item && item.str.trim() !== '');
}

async function readPages(pdf: PDFDocumentProxy): Promise<SourceDocument> {
  if (pdf.numPages > MOST_PAGES) {
    throw new UserError(`PDF가 ${MOST_PAGES}쪽을 넘습니다. 문제지가 있는 쪽만 따로 저장해 올려 주세요.`);
  }
  const pages: LaidOutPage[] = [];
  const warnings: ImportWarning[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    // Asking for the text first spares decoding a scan's large pictures.
    const content = (await hasText(pdf, number)) ? await readPageContent(page) : null;
    const { columns, aligned } = content ? layOutPage(content) : { columns: [], aligned: [] };
    pages.push({ height: content?.height ?? 0, columns });
    for (const { sign, opening } of aligned) {
      warnings.push({ message: sign ? GUESSED_TABLE : POSSIBLE_TABLE, place: `${number}쪽, “${opening}”` });
    }
    if (!content) {
      warnings.push({
        message: '글자가 없는 쪽입니다. 스캔한 쪽이라면 내용을 직접 입력해 주세요.',
        place: `${number}쪽`,
      });
    }
    page.cleanup();
  }
  const { lines, warnings: guesses } = mendWraps(dropFurniture(pages));
  const text = lines.map((line) => line.text.replace('[그림]', '')).join('');
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if ((text.match(UNREADABLE_GLYPH)?.length ?? 0) > letters) {
    throw new UserError(`PDF의 글꼴에 문자 정보가 없어 글자를 읽을 수 없습니다. ${INSTEAD}`);
  }
  if (letters < FEWEST_LETTERS) {
    throw new UserError(`스캔한 이미지로 된 PDF여서 읽을 글자가 없습니다. 문자 인식(OCR)을 거친 PDF나 ${INSTEAD}`);
  }
  return { lines, warnings: [...warnings, ...guesses], guessedFormulas: true };
}

export async function readPdf(bytes: Uint8Array): Promise<SourceDocument> {
  const task = getDocument({
    // pdf.js takes over the buffer that it is given, and refuses a Node Buffer.
    data: new Uint8Array(bytes),
    cMapUrl: characterMapFolder(),
    isEvalSupported: false,
    disableFontFace: true,
    useSystemFonts: false,
    verbosity: 0,
  });
  try {
    return await readPages(await task.promise);
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    if (cause instanceof Error && cause.name === 'PasswordException') {
      throw new UserError('암호가 걸린 PDF입니다. 암호를 풀어 저장한 뒤 다시 올려 주세요.');
    }
    throw new UserError(`PDF가 손상되어 읽을 수 없습니다. 파일을 다시 내려받거나, ${INSTEAD}`, { cause });
  } finally {
    await task.destroy();
  }
}
