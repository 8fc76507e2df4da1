import { UserError } from '../../contract/errors.ts';
import type { DraftQuestion, ImportWarning, PaperDraft } from '../../contract/paper-draft.ts';
import { type Block, toBlocks } from './blocks.ts';
import { mentionedKeys } from './headings.ts';
import { findLosses } from './losses.ts';
import { joinLines, toParagraphs } from './paragraphs.ts';
import { passagesByQuestion } from './passages.ts';
import { findQuestions } from './questions.ts';
import { rubricsByQuestion } from './rubric.ts';
import type { SourceDocument } from './source.ts';

/** A paper has a few dozen; matching passages to questions grows with the square of this. */
const MOST_BLOCKS = 1000;

function readCover(blocks: Block[], margins: string[]): Pick<PaperDraft, 'title' | 'year' | 'duration_minutes'> {
  const lines = blocks
    .filter(({ kind }) => ['front', 'notice', 'sources'].includes(kind))
    .flatMap((block) => block.lines)
    .concat(margins);
  const titles = lines.filter((line) => line.length <= 80 && !/^\||[다오]\.$/.test(line));
  const title = titles.find((line) => /학년도/.test(line)) ?? titles.find((line) => /논 ?술|모의|고사/.test(line));
  const text = lines.join('\n');
  const year = /((?:19|20)\d\d) ?학년도/.exec(text)?.[1];
  const time = /(?:시험|고사|소요|제한) ?시간[^\n]{0,30}?(?<!\d)(?:(\d) ?시간(?: ?(\d{1,2}) ?분)?|(\d{2,3}) ?분)/.exec(
    text,
  );
  const minutes = Number(time?.[1] ?? 0) * 60 + Number(time?.[2] ?? time?.[3] ?? 0);
  return {
    title: title?.replace(/<\/?u>/g, '') ?? null,
    year: year ? Number(year) : null,
    duration_minutes: minutes || null,
  };
}

function findGaps(questions: DraftQuestion[]): ImportWarning[] {
  if (questions.length === 0) {
    return [{ message: '문제를 찾지 못했습니다. 각 문제 앞에 [문제 1]처럼 번호를 붙여 주세요.', place: '문서 전체' }];
  }
  return questions.flatMap(({ title, instruction, passages }) => {
    const known = passages.flatMap(({ key, content }) => [key, ...mentionedKeys(content)]);
    const missing = mentionedKeys(instruction).filter((key) => /^[가-힣\d]$/.test(key) && !known.includes(key));
    return missing.map((key) => ({
      message: `제시문 (${key})의 본문을 찾지 못했습니다. 직접 넣어 주세요.`,
      place: title,
    }));
  });
}

/** Splits a paper's text into questions, each with its passages and whatever the file says about marking it. */
export function splitPaper(source: SourceDocument): PaperDraft {
  const paragraphs = toParagraphs(source.lines);
  const blocks = toBlocks(paragraphs);
  if (blocks.length > MOST_BLOCKS) {
    throw new UserError('문제와 제시문이 너무 많습니다. 시험 한 회분씩 나누어 올려 주세요.');
  }
  const found = findQuestions(blocks);
  const passages = passagesByQuestion(blocks, found);
  const rubrics = rubricsByQuestion(blocks, found);
  const questions = found.map(({ label, instruction, length, points }, index) => ({
    label,
    title: `문제 ${label}`,
    instruction,
    passages: passages[index] ?? [],
    length,
    points,
    rubric: rubrics[index] ?? null,
  }));
  return {
    ...readCover(blocks, source.margins ?? []),
    questions,
    warnings: [...source.warnings, ...findLosses(blocks, source.guessedFormulas), ...findGaps(questions)],
    source_text: joinLines(paragraphs.map(({ text }) => text)),
  };
}
