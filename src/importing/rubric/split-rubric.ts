import { UserError } from '../../contract/errors.ts';
import type { ImportWarning } from '../../contract/paper-draft.ts';
import type { RubricDraft, RubricOutline, RubricSplit } from '../../contract/rubric-draft.ts';
import { UNREADABLE_GLYPH } from '../../korean/unreadable-glyphs.ts';
import { groupWarnings } from '../text/group-warnings.ts';
import { isPartOf } from '../text/headings.ts';
import { withoutMarker } from '../text/list-marker.ts';
import { joinLines, type Paragraph, toParagraphs } from '../text/paragraphs.ts';
import type { SourceDocument } from '../text/source.ts';
import { findUnplaced, type LineToPlace } from '../text/unplaced.ts';
import { type Criteria, readBands, readCriteria, readDeductions } from './criteria.ts';
import { announcesList, bandHead, type Part } from './headings.ts';
import { statedLengths, toRubricLines, withoutStatedLength } from './lines.ts';
import { SHARE, takeMark } from './marks.ts';
import { type FiledLine, fileLines } from './sections.ts';
import { withTabsAsTables } from './tables.ts';
import { textsOf, toRubric } from './to-rubric.ts';

/** A report of fifty pages has some two thousand. */
const MOST_LINES = 5000;
const LOST = new RegExp(String.raw`\[(?:그림|수식)\]|${UNREADABLE_GLYPH.source}`, 'u');

function outlineOf(lines: FiledLine[]): RubricOutline {
  const wordsIn = (part: Part, among = lines) => among.filter((line) => line.part === part).map(({ words }) => words);
  // The question's own criteria come first, then those that it shares.
  const labels = [...new Set(lines.map(({ label }) => label))].sort((a, b) => b.length - a.length);
  const lists = labels.flatMap((label): Criteria[] => {
    const own = lines.filter((line) => line.label === label);
    return [
      readCriteria(wordsIn('criteria', own)),
      readDeductions(wordsIn('deductions', own), true),
      readDeductions(wordsIn('notes', own), false),
      readBands(wordsIn('bands', own)),
    ];
  });
  return {
    intention: joinLines(wordsIn('intention')),
    explanation: joinLines([...wordsIn('explanation'), ...lists.flatMap(({ remarks }) => remarks)]),
    criteria: lists.flatMap(({ criteria }) => criteria),
    gradeBands: lists.flatMap(({ gradeBands }) => gradeBands),
    sampleAnswer: joinLines(wordsIn('sampleAnswer').map(withoutStatedLength)),
  };
}

/** The questions to give a rubric: the file's own, but the paper's where it divides or joins them otherwise. */
function labelsFor(found: string[], paper: string[]): string[] {
  const own = found.filter((label) => label && !found.some((other) => other !== label && isPartOf(other, label)));
  if (own.length === paper.length) return own.length > 0 ? own : [''];
  const isRelated = (a: string, b: string) => isPartOf(a, b) || isPartOf(b, a);
  const known = paper.filter((label) => found.some((other) => other === '' || isRelated(label, other)));
  const labels = [...new Set([...known, ...own.filter((label) => !known.some((other) => isRelated(label, other)))])];
  return labels.length > 0 ? labels : [''];
}

/** What must be found in some field: a line less its heading, marker and marks. */
export const linesToPlace = (filed: FiledLine[]): LineToPlace[] =>
  filed.map(({ text, words, page }) => {
    const bare = takeMark(withoutStatedLength(withoutMarker(words).replace(/^【(.*)】$/, '$1'))).text;
    return { text, page, words: announcesList(bare) ? '' : (bandHead(words)?.rest ?? bare.replace(SHARE, '')) };
  });

/** `labels` are the paper's question numbers. A question inherits what is said of its parent and of all questions. */
export function splitByRules(paragraphs: Paragraph[], labels: string[]): RubricSplit & { filed: FiledLine[] } {
  if (paragraphs.length > MOST_LINES) throw new UserError('채점 자료가 너무 깁니다. 시험 한 회분만 올려 주세요.');
  const filed = fileLines(toRubricLines(paragraphs), labels);
  const kept = filed.filter(({ part }) => part !== 'other');
  const found = [...new Set(kept.filter(({ words }) => words).map(({ label }) => label))];
  const questions = (found.length > 0 ? labelsFor(found, labels) : []).map((label) => {
    const applies = (line: FiledLine) => !line.label || isPartOf(label, line.label) || isPartOf(line.label, label);
    return { label, ...outlineOf(kept.filter(applies)) };
  });
  return { questions, filed };
}

function doubtsAbout({ label, rubric }: RubricDraft['questions'][number], filed: FiledLine[]): ImportWarning[] {
  const sample = filed.filter((line) => line.part === 'sampleAnswer' && line.label === label).map(({ text }) => text);
  const choices = sample.filter((text) => /^\d[.)] .{0,40}(?:입장|경우|관점)|^.?예시 ?답안 ?\d/.test(text));
  const hasSeveral = choices.length > 1 || statedLengths(sample.join('\n')) > 1;
  const doubts = [
    !rubric.criteria.some(({ kind }) => kind === 'content') && '채점 기준을 찾지 못했습니다.',
    hasSeveral &&
      rubric.keyPoints.length === 0 &&
      '예시 답안이 둘 이상인 것 같습니다. 채점 포인트를 예시 답안에서 뽑으므로, 하나만 남기거나 포인트를 직접 정해 주세요.',
    textsOf(rubric).some((text) => LOST.test(text)) &&
      '가져오지 못한 그림이나 수식, 글자가 있습니다. 원본과 견주어 보세요.',
  ];
  return doubts.flatMap((message) => (message ? { message, place: label ? `문제 ${label}` : '문서 전체' } : []));
}

export function toRubricDraft(split: RubricSplit, filed: FiledLine[], warnings: ImportWarning[], source: string) {
  const questions = split.questions.map(({ label, ...outline }) => ({ label, rubric: toRubric(outline) }));
  return {
    questions,
    unplaced: findUnplaced(
      linesToPlace(filed),
      questions.flatMap(({ rubric }) => textsOf(rubric)),
    ),
    warnings: groupWarnings([...warnings, ...questions.flatMap((question) => doubtsAbout(question, filed))]),
    source_text: source,
  } satisfies RubricDraft;
}

/** Splits a university's rubric file by question, and each question's part into its fields. */
export function splitRubric(source: SourceDocument, labels: string[] = []): RubricDraft {
  const paragraphs = toParagraphs(withTabsAsTables(source.lines));
  const { filed, ...split } = splitByRules(paragraphs, labels);
  return toRubricDraft(split, filed, source.warnings, joinLines(toRubricLines(paragraphs).map(({ text }) => text)));
}
