import { UserError } from '../../contract/errors.ts';
import type { PaperDraft } from '../../contract/paper-draft.ts';
import { textsOf } from '../rubric/to-rubric.ts';
import { groupWarnings } from '../text/group-warnings.ts';
import { passageHead, questionHead, sectionHead, withoutLeadIn, withoutRange } from '../text/headings.ts';
import { joinLines, toParagraphs } from '../text/paragraphs.ts';
import type { SourceDocument } from '../text/source.ts';
import { findUnplaced, type LineToPlace } from '../text/unplaced.ts';
import { type Block, toBlocks } from './blocks.ts';
import { findGaps } from './gaps.ts';
import { findLosses } from './losses.ts';
import { passagesByQuestion } from './passages.ts';
import { findQuestions } from './questions.ts';
import { findRubrics } from './rubric.ts';
import { joinWrappedTasks } from './wrapped-tasks.ts';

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

function withoutHeading(text: string): string {
  const head = sectionHead(text) ?? questionHead(text) ?? passageHead(text);
  return head ? withoutHeading(head.rest) : withoutRange(text);
}

/** A block's lines less their headings. A lead-in is understood, but not whatever else its line says. */
const linesToPlace = ({ paragraphs, lines }: Block): LineToPlace[] =>
  paragraphs.map(({ text, pages }, at) => ({
    text,
    words: withoutLeadIn(lines[at] || withoutHeading(text)),
    page: pages[0]?.page ?? null,
  }));

/** Splits a paper's text into questions, each with its passages and whatever the file says about marking it. */
export function splitPaper(source: SourceDocument): PaperDraft {
  const paragraphs = joinWrappedTasks(toParagraphs(source.lines));
  const blocks = toBlocks(paragraphs);
  if (blocks.length > MOST_BLOCKS) {
    throw new UserError('문제와 제시문이 너무 많습니다. 시험 한 회분씩 나누어 올려 주세요.');
  }
  const found = findQuestions(blocks);
  const passages = passagesByQuestion(blocks, found);
  const notes = findRubrics(blocks, found);
  const questions = found.map((question, index) => ({
    label: question.label,
    title: `문제 ${question.label}`,
    instruction: question.instruction,
    passages: passages[index] ?? [],
    length: question.length,
    points: question.points,
    rubric: notes.rubrics.get(question) ?? null,
  }));
  const cover = readCover(blocks, source.margins ?? []);
  const fields = questions.flatMap(({ instruction, passages, rubric }) => [
    instruction,
    ...passages.map(({ content }) => content),
    ...(rubric ? textsOf(rubric) : []),
  ]);
  const lines = blocks.flatMap((block, position) => notes.lines.get(position) ?? linesToPlace(block));
  const unplaced = findUnplaced(lines, [cover.title ?? '', ...fields]);
  return {
    ...cover,
    questions,
    unplaced,
    warnings: groupWarnings([
      ...findGaps(blocks, questions, unplaced),
      ...source.warnings,
      ...findLosses(blocks, source.guessedFormulas),
    ]),
    source_text: joinLines(paragraphs.map(({ text }) => text)),
  };
}
