import { proposeCriterionKind } from '../../contract/propose-rubric.ts';
import type { RubricOutline } from '../../contract/rubric-draft.ts';
import { sum } from '../../contract/scores.ts';
import { mentionedKeys } from '../text/headings.ts';
import { announcesList, bandHead } from './headings.ts';
import { descendantsOf, type Item, isTitle, linesUnder, toItemTree } from './item-tree.ts';
import { costOf, markForEach, sharesAsMarks } from './marks.ts';

type Criterion = RubricOutline['criteria'][number];

/** What a list of criteria holds. `remarks` are sentences around the list, which explain and earn nothing. */
export interface Criteria extends Pick<RubricOutline, 'criteria' | 'gradeBands'> {
  remarks: string[];
}

const PENALTY = /감점|(?<![\d.])0 ?점(?:으로)? ?처리|실격|채점하지 않|오답(?: ?처리|으로|임|\.?$)|[-−] ?\d+ ?점/;
const ABOUT_WRITING =
  /맞춤법|정서법|분량|체계성|서술이 명확|띄어쓰기|원고지|어법|비문|문장력|표현력|어휘|자신의 (?:언어|말|문장)|서론|문단|단락|글의 (?:구성|흐름)|답안의? ?구성/;
const TO_THE_MARKER = /채점(?:자| ?위원)|평가 ?위원/;
const WRITING_TITLE = /^(?:글의 ?|논리적 ?|언어 ?)?(?:표현|구성|형식|문장|어법|정서법)/;

const joined = (lines: string[]) => lines.filter(Boolean).join('\n');
const wholeText = (item: Item) => joined([item.written, ...linesUnder(item)]);

/** A remark in brackets or in a later sentence, such as (빠지면 감점), does not make a criterion a deduction. */
const isPenalty = ({ written }: Item) =>
  PENALTY.test(written.replace(/\([^)]{12,}\)/g, '').split(/(?<=[다가함][.?]) /)[0] ?? '');

const isAboutWriting = (text: string) =>
  mentionedKeys(text).length === 0 && (WRITING_TITLE.test(text) || ABOUT_WRITING.test(text));

/** A list often ends with the writing, or with a ※ on what costs marks. Neither is part of the last heading. */
function takeStrays(item: Item): Item[] {
  const mayHoldWriting = item.points !== null || isAboutWriting(item.text);
  const family = [item, ...descendantsOf(item)];
  const taken = family
    .slice(1)
    .filter((one) =>
      one.style === '※' ? isPenalty(one) : !mayHoldWriting && one.role === 'numbered' && isAboutWriting(one.text),
    );
  for (const member of family) member.children = member.children.filter((child) => !taken.includes(child));
  return taken;
}

function toDeduction(description: string): Criterion {
  return { kind: 'deduction', title: '', description, points: costOf(description), keyPoints: [] };
}

/** 감점 사항: A, B, C on one line. Neighbours that code would check in the same way stay together. */
function splitFaults(text: string): string[] {
  const checkOf = (description: string) => proposeCriterionKind({ title: '감점', description }, []).check;
  const faults: string[] = [];
  for (const part of PENALTY.test(text) ? [text] : text.split(/, (?![^(]*\))/)) {
    const [own, last] = [checkOf(part), checkOf(faults.at(-1) ?? '')];
    faults.push(faults.length === 0 || (own && last && own !== last) ? part : `${faults.pop()}, ${part}`);
  }
  return faults;
}

/** The smallest items under a marked one that still add up to it. */
function finestParts(item: Item): Item[] {
  const marked = item.children.filter((child) => child.points !== null && child.role !== 'band');
  return marked.length > 0 && sum(marked.map(({ points }) => points ?? 0)) === item.points
    ? marked.flatMap(finestParts)
    : [item];
}

/** The items under a criterion that are claims to be made, rather than notes on it or levels of it. */
function keyItemsOf(item: Item, isNamed: boolean): Item[] {
  const below = descendantsOf(item).filter((one) => one.role !== 'band' && !isPenalty(one));
  const outermost = (some: Item[]) => some.filter((one) => !some.some((other) => descendantsOf(other).includes(one)));
  const marked = outermost(below.filter(({ points }) => points !== null));
  // Marks that come to more than the criterion's own are alternatives: 모두 쓰면 10점, 하나만 쓰면 5점.
  if (marked.length > 0)
    return sum(marked.map(({ points }) => points ?? 0)) > (item.points ?? Infinity) ? [] : marked.flatMap(finestParts);
  const numbered = outermost(below.filter(({ role }) => role === 'numbered'));
  if (numbered.length > 0 && (isNamed || item.role === 'bullet')) return numbered;
  return (isNamed && item.points !== null) || markForEach(item.written) ? outermost(below) : [];
}

function toCriterion(item: Item): Criterion {
  const [, name, definition] = /^([^:]{1,30}?) ?: ?(\S.*)$/.exec(item.text) ?? [];
  const isNamed = item.children.length > 0 && (item.role === 'heading' || isTitle(item.text));
  const title = isNamed ? item.text : (name ?? '');
  const description = joined([isNamed ? '' : (definition ?? item.text), ...linesUnder(item)]);
  const each = markForEach(item.written);
  const keyPoints = keyItemsOf(item, isNamed).map((one) => ({
    text: [one.text, ...descendantsOf(one).map(({ text }) => text)]
      .filter(Boolean)
      .join(isTitle(one.text) ? '\n' : ' '),
    points: one.points ?? each,
  }));
  const levels = item.children.flatMap(({ role, points }) => (role === 'band' ? (points ?? []) : []));
  const stated = each && item.points === each ? null : item.points;
  const points = stated ?? (sum(keyPoints.map((one) => one.points ?? 0)) || Math.max(0, ...levels) || null);
  const isWriting = isAboutWriting(`${title}\n${description}`);
  return { kind: isWriting ? 'writing' : 'content', title, description, points, keyPoints: isWriting ? [] : keyPoints };
}

function toBand(item: Item): Criteria['gradeBands'][number] {
  const { label = item.text, rest = '' } = bandHead(item.written) ?? {};
  return { label, description: joined([rest, ...linesUnder(item)]) };
}

/** Levels that are named once describe the whole answer. Where 상 comes again, each set describes one criterion. */
function takeBands(roots: Item[]): Item[] {
  const all = roots.flatMap((root) => [root, ...descendantsOf(root)]);
  const bands = all.filter(({ role }) => role === 'band');
  const labels = new Set(bands.map((band) => toBand(band).label.replace(/ ?\(.*/, '')));
  if (bands.length < 2 || labels.size < bands.length) return [];
  for (const item of all) item.children = item.children.filter((child) => !bands.includes(child));
  return bands;
}

export function readCriteria(lines: string[]): Criteria {
  const roots = toItemTree(sharesAsMarks(lines));
  const bands = takeBands(roots);
  const read: Criteria = { criteria: [], gradeBands: bands.map(toBand), remarks: [] };
  const items = roots.filter((root) => !bands.includes(root));
  const isList = bands.length > 0 || items.some((item) => item.role !== 'prose' || item.children.length > 0);
  const add = (item: Item) => {
    const isProse = item.role === 'prose' && item.points === null;
    const groupsHeadings = item.points === null && item.children.some(({ role }) => role === 'heading');
    if (isPenalty(item) && !(item.children.length > 0 && isTitle(item.text))) {
      read.criteria.push(toDeduction(wholeText(item)));
    } else if (isPenalty(item)) read.criteria.push(...item.children.map((child) => toDeduction(wholeText(child))));
    else if (item.children.length > 0 && (groupsHeadings || (announcesList(item.text) && !isProse))) {
      if (!announcesList(item.text)) read.remarks.push(item.written);
      item.children.forEach(add);
    } else if (isProse && isList) {
      // A list after a closing remark restates the criteria, unless it has marks of its own.
      const restates = read.criteria.length > 0 && descendantsOf(item).every(({ points }) => points === null);
      read.remarks.push(restates ? wholeText(item) : item.written);
      if (!restates) item.children.forEach(add);
    } else if (item.points === null && TO_THE_MARKER.test(item.text)) read.remarks.push(wholeText(item));
    else {
      const strays = takeStrays(item);
      read.criteria.push(toCriterion(item));
      strays.forEach(add);
    }
  };
  items.forEach(add);
  return read;
}

/** Under 감점 사항 every item is a deduction. Under 유의 사항, only those that say so. */
export function readDeductions(lines: string[], allAre: boolean): Criteria {
  const items = toItemTree(lines).flatMap((item) =>
    item.role === 'prose' && item.children.length > 0 ? [{ ...item, children: [] }, ...item.children] : item,
  );
  const costs = (item: Item) => (allAre && !announcesList(item.text)) || PENALTY.test(wholeText(item));
  const faults = (item: Item) => (item.role === 'prose' ? splitFaults(item.written) : wholeText(item));
  return {
    criteria: items.filter(costs).flatMap(faults).map(toDeduction),
    gradeBands: [],
    remarks: items.filter((item) => !costs(item)).map(wholeText),
  };
}

export function readBands(lines: string[]): Criteria {
  const roots = toItemTree(lines);
  const bands = takeBands(roots);
  const remarks = roots.filter((root) => !bands.includes(root)).map(wholeText);
  return { criteria: [], gradeBands: bands.map(toBand), remarks };
}
