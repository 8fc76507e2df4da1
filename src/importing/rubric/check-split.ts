import type { ImportWarning } from '../../contract/paper-draft.ts';
import type { RubricDraft, RubricSplit } from '../../contract/rubric-draft.ts';
import { sum } from '../../contract/scores.ts';
import { quoted } from '../../korean/plain-text.ts';
import { splitSentences } from '../../korean/sentences.ts';
import { withoutMarker } from '../text/list-marker.ts';
import { toParagraphs } from '../text/paragraphs.ts';
import { lettersOf } from '../text/unplaced.ts';
import { splitByRules, toRubricDraft } from './split-rubric.ts';

const NOT_IN_SOURCE = 'AI가 쓴 글이 원문에 없어 뺐습니다.';
const MARK_NOT_IN_SOURCE = 'AI가 적은 배점이 원문에 없어 비워 두었습니다.';
const MARKS = /\d+(?:\.\d)? ?점/g;

/** Spacing, punctuation, list markers and marks may differ from the source's. Not one letter may. */
const wordingOf = (text: string) => lettersOf(text.split('\n').map(withoutMarker).join('').replace(MARKS, ''));

/** Makes a draft of a language model's split, keeping only the sentences and marks that the source has. */
export function checkRubricSplit(split: RubricSplit, source: string): RubricDraft {
  const sources = [wordingOf(source), lettersOf(source.replace(MARKS, ''))];
  const figures = new Set(source.match(/\d+(?:\.\d)?(?= ?(?:점|\||$))/gm)?.map(Number));
  const warnings: ImportWarning[] = [];

  const questions = split.questions.map(({ label: given, ...outline }) => {
    const label = /\d+(?:-\d+)?/.exec(given)?.[0] ?? '';
    const warn = (message: string, what: string) =>
      warnings.push({ message, place: [label && `문제 ${label}`, quoted(what, 40)].filter(Boolean).join(', ') });
    const own = (text: string) =>
      splitSentences(text)
        .filter((sentence) => !sources.some((whole) => whole.includes(wordingOf(sentence.text))))
        .reduceRight((kept, { start, end, text: invented }) => {
          warn(NOT_IN_SOURCE, invented);
          return kept.slice(0, start) + kept.slice(end).trimStart();
        }, text)
        .trim();
    const ownMark = (points: number | null, text: string, total = 0) => {
      if (points === null || points <= 0) return null;
      if (figures.has(points) || points === total) return points;
      warn(MARK_NOT_IN_SOURCE, text);
      return null;
    };
    const criteria = outline.criteria.map(({ kind, title, description, points, keyPoints: claimed }) => {
      const keyPoints = claimed
        .map((point) => ({ text: own(point.text), points: ownMark(point.points, point.text) }))
        .filter(({ text }) => text);
      const total = sum(keyPoints.map((point) => point.points ?? 0));
      return {
        kind,
        title: own(title),
        description: own(description) || keyPoints.map(({ text }) => text).join('\n'),
        points: ownMark(points && Math.abs(points), title || description, total),
        keyPoints,
      };
    });
    return {
      label,
      intention: own(outline.intention),
      explanation: own(outline.explanation),
      criteria,
      gradeBands: outline.gradeBands
        .map((band) => ({ label: own(band.label), description: own(band.description) }))
        .filter((band) => band.label && band.description),
      sampleAnswer: own(outline.sampleAnswer),
    };
  });
  const { filed } = splitByRules(toParagraphs([{ text: source, page: null }]), []);
  return toRubricDraft({ questions }, filed, warnings, source);
}
