import { LIMITS } from '../../contract/limits.ts';
import {
  PAPER_FILE_FORMAT,
  PAPER_FILE_VERSION,
  type PaperFile,
  paperFile,
  paperFileHeader,
} from '../../contract/paper-file.ts';
import { describeIssues, parseKorean } from '../../contract/validation.ts';
import { normalizeText } from '../../korean/normalize.ts';
import { invalidField } from '../platform/http/errors.ts';
import { checksumOf, cleanPaperImage, type PaperImage } from './images.ts';

const MOST_VALUES = 100_000;

const NOT_A_PAPER_FILE =
  '논술 첨삭실에서 내보낸 시험지 파일(.json)이 아닙니다. 시험지 화면의 ‘내보내기’로 받은 파일을 골라주세요.';

const refusal = (message: string) => invalidField([], message);
const damaged = (cause: string) => refusal(`시험지 파일이 손상되었습니다. 다시 내보낸 파일을 올려주세요. (${cause})`);

/** Parsing costs by the value, not the byte, and each value follows one of these marks. */
export function fitsFileLimits(file: Buffer): boolean {
  let marks = 0;
  for (const mark of ',[{') {
    for (let at = file.indexOf(mark); at >= 0 && marks <= MOST_VALUES; at = file.indexOf(mark, at + 1)) marks += 1;
  }
  return marks <= MOST_VALUES && file.length <= LIMITS.paperFileBytes;
}

function parseJson(file: Buffer): unknown {
  if (file.length === 0) throw refusal('빈 파일입니다. 다시 내보낸 파일을 올려주세요.');
  const unreadable = (cause: string) => (file.includes(PAPER_FILE_FORMAT) ? damaged(cause) : refusal(NOT_A_PAPER_FILE));
  if (!fitsFileLimits(file)) throw unreadable('항목이 너무 많습니다.');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(file), (key, value) =>
      typeof value === 'string' && key !== 'base64' ? normalizeText(value) : value,
    );
  } catch {
    throw unreadable('내용이 잘렸거나 깨졌습니다.');
  }
}

/** By the ids that the file gives them. */
async function readImages(listed: PaperFile['images']): Promise<Map<string, PaperImage>> {
  const images = new Map<string, PaperImage>();
  for (const [index, { id, sha256, base64 }] of listed.entries()) {
    const bytes = Buffer.from(base64, 'base64');
    if (checksumOf(bytes) !== sha256) throw damaged(`${index + 1}번째 그림이 깨졌습니다.`);
    const clean = await cleanPaperImage(bytes);
    // Decoding proves that it is an image. Its own bytes are kept, since a JPEG loses detail each time it is saved.
    const isWebp = bytes.toString('latin1', 0, 4) === 'RIFF';
    images.set(id, isWebp ? clean : { bytes, contentType: clean.contentType });
  }
  return images;
}

/** Refuses with the cause. Nothing is stored yet. */
export async function readPaperFile(file: Buffer) {
  const json = parseJson(file);
  const { data: header } = paperFileHeader.safeParse(json);
  if (!header) throw refusal(NOT_A_PAPER_FILE);
  if (header.version > PAPER_FILE_VERSION) {
    throw refusal(
      `더 새로운 버전의 논술 첨삭실에서 내보낸 파일입니다(파일 형식 ${header.version}). 이 프로그램을 업데이트한 뒤 다시 올려주세요.`,
    );
  }
  const parsed = parseKorean(paperFile, json);
  if (!parsed.success) throw damaged(describeIssues(parsed.error));
  return { ...parsed.data, images: await readImages(parsed.data.images) };
}
