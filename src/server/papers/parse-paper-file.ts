import { createHash } from 'node:crypto';
import { UserError } from '../../contract/errors.ts';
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

const NOT_A_PAPER_FILE =
  '논술 첨삭실에서 내보낸 시험지 파일(.json)이 아닙니다. 시험지 화면의 ‘내보내기’로 받은 파일을 골라주세요.';

const damaged = (cause: string) =>
  new UserError(`시험지 파일이 손상되었습니다. 다시 내보낸 파일을 올려주세요. (${cause})`);

/** Parsing costs by the value, not the byte, and each value follows one of these marks. */
export function fitsFileLimits(file: Buffer): boolean {
  const most = LIMITS.valuesPerBody;
  let marks = 0;
  for (const mark of ',[{') {
    for (let at = file.indexOf(mark); at >= 0 && marks <= most; at = file.indexOf(mark, at + 1)) marks += 1;
  }
  return marks <= most && file.length <= LIMITS.paperFileBytes;
}

export const fitsTextLimit = ({ paper, questions }: PaperFile) =>
  JSON.stringify([paper, questions]).length <= LIMITS.paperFileCharacters;

function parseJson(file: Buffer): unknown {
  if (file.length === 0) throw new UserError('빈 파일입니다. 다시 내보낸 파일을 올려주세요.');
  const unreadable = (cause: string) =>
    file.includes(PAPER_FILE_FORMAT) ? damaged(cause) : new UserError(NOT_A_PAPER_FILE);
  if (!fitsFileLimits(file)) throw unreadable('항목이 너무 많습니다.');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(file), (key, value) =>
      typeof value === 'string' && key !== 'base64' ? normalizeText(value) : value,
    );
  } catch {
    throw unreadable('내용이 잘렸거나 깨졌습니다.');
  }
}

function decodeImage({ id, sha256, base64 }: PaperFile['images'][number], index: number) {
  const bytes = new Uint8Array(Buffer.from(base64, 'base64'));
  if (createHash('sha256').update(bytes).digest('hex') !== sha256) throw damaged(`${index + 1}번째 그림이 깨졌습니다.`);
  return { id, bytes };
}

/** Refuses with the cause. It loads nothing of the server, so that the sandbox can run it. */
export function parsePaperFile(file: Uint8Array) {
  const json = parseJson(Buffer.from(file.buffer, file.byteOffset, file.length));
  const { data: header } = paperFileHeader.safeParse(json);
  if (!header) throw new UserError(NOT_A_PAPER_FILE);
  if (header.version > PAPER_FILE_VERSION) {
    throw new UserError(
      `더 새로운 버전의 논술 첨삭실에서 내보낸 파일입니다(파일 형식 ${header.version}). 이 프로그램을 업데이트한 뒤 다시 올려주세요.`,
    );
  }
  const parsed = parseKorean(paperFile, json);
  if (!parsed.success) throw damaged(describeIssues(parsed.error));
  if (!fitsTextLimit(parsed.data)) {
    const most = LIMITS.paperFileCharacters.toLocaleString('ko-KR');
    throw new UserError(`시험지 파일의 글이 ${most}자를 넘습니다. 시험지를 나누어 내보내주세요.`);
  }
  return { ...parsed.data, images: parsed.data.images.map(decodeImage) };
}
