import { mentionedQuestions, questionHead, type Section, sectionHead } from '../text/headings.ts';
import { withoutMarker } from '../text/list-marker.ts';
import { takeMark } from './marks.ts';

/** The parts of a rubric. `other` is what no field is for, such as the curriculum that a question rests on. */
export type Part =
  'intention' | 'explanation' | 'criteria' | 'deductions' | 'notes' | 'bands' | 'sampleAnswer' | 'other';

const PART_OF: Record<Section, Part> = {
  intention: 'intention',
  explanation: 'explanation',
  criteria: 'criteria',
  sampleAnswer: 'sampleAnswer',
  notice: 'notes',
  sources: 'other',
  paper: 'other',
  passage: 'other',
};

/** Headings that only a rubric has. Inside a paper's passage the same words would be ordinary text. */
const OWN_HEADINGS = (
  [
    [
      'bands',
      '(?:채점 ?|평가 ?)?(?:등급|점수대?|수준)(?:별 ?(?:채점 ?|평가 ?)?(?:기준|수준)| ?기준)표?|(?:채점 ?|평가 ?)?등급표?',
    ],
    [
      'criteria',
      '(?:[가-힣]{2,4} ?){0,2}(?:채점|평가)의? ?(?:기준표?|포인트|요소|항목|주안점)(?: ?및 ?배점)?|배점 ?기준표?',
    ],
    ['deductions', '(?:[가-힣]{2,4} ?)?감점 ?(?:사항|요인|요소|기준|항목|사유|규정)?'],
    ['notes', '채점 ?(?:시|상의?)? ?(?:유의|주의|참고) ?(?:사항|점)'],
    ['sampleAnswer', '정답(?: ?및 ?풀이)?'],
  ] satisfies [Part, string][]
).map(([part, words]) => ({
  part,
  pattern: new RegExp(String.raw`^[[<〈【(]? ?(?:${words}) ?(?:[\]>〉】)] ?:?|:|$)`),
}));

const plain = (text: string) => text.replace(/<\/?u>/g, '');

export function partHead(line: string): { part: Part; rest: string; label: string } | null {
  const text = withoutMarker(plain(line));
  for (const { part, pattern } of OWN_HEADINGS) {
    const match = pattern.exec(text) ?? pattern.exec(takeMark(text).text);
    if (match) return { part, rest: match.input.slice(match[0].length).trim(), label: '' };
  }
  const head = sectionHead(plain(line)) ?? sectionHead(text);
  if (!head || (head.section === 'passage' && head.rest)) return null;
  const [label = ''] = mentionedQuestions(text.slice(0, text.length - head.rest.length));
  return { part: PART_OF[head.section], rest: head.rest, label };
}

/** [1 - 2] or 1번, with no word for question. */
const BARE_NUMBER =
  /^(?:[[<〈【(]? ?(\d{1,2}) ?[-–] ?\(?(\d)\)? ?(?:[\]>〉】).]|$| (?=\D))|[[<〈【] ?(\d) ?[\]>〉】]$|(\d)번$)/;

export function numberHead(line: string): { label: string; rest: string; minor: boolean } | null {
  const text = plain(line);
  const named = questionHead(text) ?? questionHead(withoutMarker(text));
  // 1. 문제 1과 2는 … is a list item that speaks of the questions.
  const inList = named && !named.named ? questionHead(withoutMarker(text)) : named;
  if (inList?.named && (inList === named || inList.rest === '') && inList.label) {
    return { label: inList.label, rest: inList.rest, minor: inList.minor ?? false };
  }
  const [head, main, sub, boxed, counted] = BARE_NUMBER.exec(text) ?? [];
  const rest = text.slice(head?.length).trim();
  // 3-4 개 is a range.
  if (!head || (/^[개점등가줄문][ 를을이의]?/.test(rest) && !/[\]>〉】).]$/.test(head))) return null;
  return { label: main ? `${main}-${sub}` : (boxed ?? counted ?? ''), rest, minor: false };
}

const BAND_NAME = String.raw`최?[상하]위?|[상중하]{2}|중|\d ?(?:[~∼-] ?\d ?)?등급|[SA-F][+0-]?(?: ?등급)?|매우 ?(?:우수|미흡)|탁월|우수|양호|보통|미흡|부족|\d{1,3} ?점? ?[~∼-] ?\d{1,3} ?점|\d{1,3} ?점(?: ?(?:이상|이하|미만|대))?`;
const BAND = new RegExp(
  String.raw`^(?:[[<〈【(](${BAND_NAME})[\]>〉】)]|(${BAND_NAME})(?= ?(?:[:(]|- |$)|(?<=등급) ))( ?\([^)]{1,15}\))? ?[:-]? ?`,
);

/** 상: …, [1등급] … or 90점 이상: … */
export function bandHead(line: string): { label: string; rest: string } | null {
  const text = withoutMarker(plain(line));
  const [head, boxed, bare, range = ''] = BAND.exec(text) ?? [];
  return head ? { label: `${boxed ?? bare}${range}`, rest: text.slice(head.length) } : null;
}

/** A line that only announces the list below it. */
export const announcesList = (text: string) =>
  text.length < 50 && /(?:다음|아래)[^.]{0,20}(?:조건|기준|사항|요소|항목|같)/.test(text);

const COLUMN = '(?:하위 ?문항|문항(?: ?번호)?|(?:채점|평가|세부) ?(?:기준|내용|항목|요소)|배 ?점|점 ?수|구 ?분|비고)';
const COLUMN_NAMES = new RegExp(`^${COLUMN}(?: ${COLUMN}){0,4}$`);

/** What is left of a table's header where it came through as text. */
export const isColumnName = (text: string) => COLUMN_NAMES.test(text);
