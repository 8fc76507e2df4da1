import { eq, inArray } from 'drizzle-orm';
import { LIMITS } from '../../contract/limits.ts';
import { PAPER_FILE_FORMAT, PAPER_FILE_VERSION, type PaperFile } from '../../contract/paper-file.ts';
import { toQuestionPayload } from '../../contract/question-payload.ts';
import { imageIdsIn } from '../../korean/markup.ts';
import type { Context } from '../platform/context.ts';
import { paperImages, universities } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict } from '../platform/http/errors.ts';
import { fitsFileLimits, fitsTextLimit } from './parse-paper-file.ts';
import { questionsOfPaper } from './queries.ts';
import { editablePaper } from './records.ts';
import type { PaperRow, QuestionRow } from './views.ts';

const TOO_LARGE = `시험지가 너무 커서 내보낼 수 없습니다. 파일 하나에는 ${LIMITS.paperFileBytes / 1024 ** 2}MB, 글 ${LIMITS.paperFileCharacters.toLocaleString('ko-KR')}자, 그림 ${LIMITS.imagesPerPaperFile}개까지 담을 수 있습니다.`;

async function imagesOf(
  { db, images }: Context,
  paper: PaperRow,
  questions: QuestionRow[],
): Promise<PaperFile['images']> {
  const passages = [...paper.data.passages, ...questions.flatMap(({ content }) => content.passages)];
  const texts = [...passages.map(({ content }) => content), ...questions.map(({ content }) => content.instruction)];
  const ids = [...new Set(texts.flatMap(imageIdsIn))];
  if (ids.length > LIMITS.imagesPerPaperFile) throw conflict(TOO_LARGE);
  const rows = await db.select().from(paperImages).where(inArray(paperImages.id, ids)).orderBy(paperImages.sha256);
  return Promise.all(
    rows.map(async ({ id, sha256 }) => ({
      id,
      sha256,
      base64: Buffer.from(await images.read(sha256)).toString('base64'),
    })),
  );
}

/** Never makes a file that is too large to be imported again. */
export async function exportPaper(ctx: Context, paper: PaperRow): Promise<Buffer> {
  const { db } = ctx;
  const { name, description, type } = theRow(
    await db.select().from(universities).where(eq(universities.id, paper.universityId)),
  );
  const questions = await questionsOfPaper(db, paper.id);
  const file: PaperFile = {
    format: PAPER_FILE_FORMAT,
    version: PAPER_FILE_VERSION,
    university: { name, description, type },
    paper: editablePaper(paper),
    questions: questions.map(({ number, content }) => ({ questionNumber: number, ...toQuestionPayload(content) })),
    images: await imagesOf(ctx, paper, questions),
  };
  const bytes = Buffer.from(JSON.stringify(file, null, 2));
  if (!fitsFileLimits(bytes) || !fitsTextLimit(file)) throw conflict(TOO_LARGE);
  return bytes;
}
