import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { init } from '@embedpdf/pdfium';
import { UserError } from '../contract/errors.ts';
import { packageFile } from './package-file.ts';
import type { Picture } from './raster.ts';

/** 200 dots to the inch on A4. */
const LONGEST_SIDE = 2339;
const WRONG_PASSWORD = 4;
const UNKNOWN_ENCRYPTION = 5;
const WHITE = 0xffffffff;
const WITH_ANNOTATIONS_AS_RGB = 0x01 | 0x10;

const LOCKED = '암호가 걸린 PDF여서 열 수 없습니다. 복사기에서 암호 설정을 끄고 다시 스캔해주세요.';
const DAMAGED = 'PDF 파일이 손상되어 열 수 없습니다. 다시 스캔하거나 원본을 다시 저장해 올려주세요.';

const pdf = await init({ wasmBinary: packageFile('@embedpdf/pdfium/pdfium.wasm') });
pdf.PDFiumExt_Init();
const runtime = pdf.pdfium;

/** An FPDF_FILEACCESS, by which PDFium reads only the parts that it needs: the length, the reader, and the descriptor. */
const access = runtime.wasmExports.malloc(12);
const readPart = (file: number, position: number, into: number, size: number) =>
  Number(readSync(file, runtime.HEAPU8, into, size, position) === size);
runtime.setValue(access + 4, runtime.addFunction(readPart, 'iiiii'), 'i32');

/** Opened anew for each page, because a document keeps every image that it has drawn. */
function withDocument<Result>(path: string, use: (document: number) => Result): Result {
  const file = openSync(path, 'r');
  runtime.setValue(access, fstatSync(file).size, 'i32');
  runtime.setValue(access + 8, file, 'i32');
  const document = pdf.FPDF_LoadCustomDocument(access, '');
  try {
    if (document) return use(document);
    throw new UserError([WRONG_PASSWORD, UNKNOWN_ENCRYPTION].includes(pdf.FPDF_GetLastError()) ? LOCKED : DAMAGED);
  } finally {
    if (document) pdf.FPDF_CloseDocument(document);
    closeSync(file);
  }
}

export const countPdfPages = (path: string) =>
  withDocument(path, (document) => {
    const count = pdf.FPDF_GetPageCount(document);
    if (count < 1) throw new UserError(DAMAGED);
    return count;
  });

/** `number` counts from 1. */
export const drawPdfPage = (path: string, number: number): Picture =>
  withDocument(path, (document) => {
    const page = pdf.FPDF_LoadPage(document, number - 1);
    if (!page) throw new UserError(`${number}쪽에서 ${DAMAGED}`);
    const [across, down] = [pdf.FPDF_GetPageWidthF(page), pdf.FPDF_GetPageHeightF(page)];
    const pixels = (points: number) => Math.max(1, Math.round((points * LONGEST_SIDE) / Math.max(across, down)));
    const [width, height] = [pixels(across), pixels(down)];
    const bitmap = pdf.FPDFBitmap_Create(width, height, 0);
    pdf.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    pdf.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS_AS_RGB);
    const start = pdf.FPDFBitmap_GetBuffer(bitmap);
    const data = runtime.HEAPU8.slice(start, start + width * height * 4);
    pdf.FPDFBitmap_Destroy(bitmap);
    pdf.FPDF_ClosePage(page);
    return { data, width, height };
  });
