/** How papers label their passages, questions and marking notes. */

const LETTERS = '가나다라마바사아자차카타파하';
const ROMAN = 'ⅠⅡⅢⅣⅤⅥ';
const OPEN = String.raw`[(\[<【〈《〔＜（［「『]`;
const CLOSE = String.raw`[)\]>】〉》〕＞）］」』]`;
const BULLET = '^(?:[※■□▣◆◇●○◎▶▷◈•*#]+ ?)?';
const KEY = String.raw`(?:[${LETTERS}](?:-?\d)?|[A-H]|\d{1,2}|[${ROMAN}])`;
const PASSAGE = '(?:제 ?시 ?문|지문|글)';
const EXHIBIT = '(?:보 ?기|자 ?료|사례|도표|표|그림|그래프)';
const QUESTION = '(?:소?문 ?제|소?문 ?항|논 ?제|물음|질문|문|Q)';
const NUMBER = String.raw`(\d{1,2}|[${ROMAN}]|I{1,3}|IV)(?: ?[-–－.] ?\(?(\d)\)?(?![\d가-힣])| ?-?\((\d)\))?`;

/** What follows a label that is being cited rather than set: a particle, or more labels. */
const CITES = new RegExp(
  `^(?:(?:[은는이가을를의와과에로도및]|에서[는의도]?|에[는도]|으로|부터|까지|[와과]의)(?![가-힣])| ?[,·~∼～] ?(?:${PASSAGE} ?)?${OPEN}| (?:[을를와과의는]|에서|또는|및) | ?${OPEN}${KEY}${CLOSE})`,
);

/** Each has the kind of label in its first group, if it has one, and the key in its second. */
const LABELS = [
  `${OPEN}? ?(${PASSAGE}) ?${OPEN} ?(${KEY}) ?${CLOSE}${CLOSE}?`,
  `${OPEN} ?(${PASSAGE}) ?(${KEY}) ?${CLOSE}`,
  `${OPEN} ?(${EXHIBIT}) ?(${KEY})? ?${CLOSE}`,
  `${OPEN} ?()([${LETTERS}](?:-?\\d)?|[A-H]) ?${CLOSE}`,
];
const LABEL_LINES = [
  ...LABELS,
  String.raw`(제시문|자료) ?(${KEY})(?:[.:)]|$| (?=\S))`,
  '()([㈎-㈛㉮-㉻])',
  `()([${LETTERS}])[.)]$`,
].map((source) => new RegExp(BULLET + source));
const MENTION = new RegExp([...LABELS, String.raw`(제시문|자료) ?(${KEY})(?!\d)`, '()([㈎-㈛㉮-㉻])'].join('|'), 'g');

const QUESTION_LINES = [
  `${OPEN} ?(?:[가-힣]{2,4} )?${QUESTION} ?(?:${NUMBER})? ?번? ?(?=${CLOSE}|[:,(] ?\\d)${CLOSE}?`,
  `${QUESTION} ?${OPEN}? ?${NUMBER}${CLOSE}?(?: ?번)?(?![\\d~])`,
  `(?:[가-힣] ?){2,6}(?:문 ?[제항]|논 ?제) ?${NUMBER}$`,
  `${OPEN}?${NUMBER} ?번 ?${QUESTION}${CLOSE}?`,
  '(?:문 ?제|논 ?제)(?: ?[:.]|$)',
].map((source) => new RegExp(BULLET + source));
const NUMBERED_LINE = new RegExp(`^${OPEN}?${NUMBER}(?:[.:]|${CLOSE}|(?<=-\\d|\\(\\d\\)) | (?=제시문|${OPEN})|$)`);
/** A figure with nothing after it but a space numbers a question only where the line sets a task and its terms. */
const FIGURE_BEFORE_TASK = /^(\d) (?=\D.*(?:시오|하라).*\d ?[자점])/;
const CIRCLED_BEFORE_TASK = /^[①-⑨](?= .*(?:시오|하라).*\d ?[자점])/;
const QUESTION_RANGE = new RegExp(
  `${BULLET}${OPEN}? ?(?:${QUESTION} ?)?(\\d) ?${CLOSE}? ?[~∼～] ?${OPEN}?(?:${QUESTION} ?)?(\\d)${CLOSE}?`,
);
const QUESTION_MENTION = new RegExp(`(?:문제|문항|논제) ?${NUMBER}`, 'g');

const SECTIONS = {
  intention: '(?:출제|평가)의? ?(?:의도|목적|목표|취지|배경)',
  criteria: '(?:채점|평가) ?(?:기준표?|준거|요소|항목|지침|가이드)',
  explanation: '(?:(?:문항|문제|논제|제시문) ?(?:해설|분석|풀이)|해설)',
  sampleAnswer: '(?:(?:예시|모범|우수|참고) ?(?:답안?|풀이)(?: ?(?:사례|예시))?|(?:답안|정답|풀이) ?예시)',
  sources: '(?:출제 ?근거|자료 ?출처|제시문 ?출[처전]|일반 ?정보)',
  notice: '(?:(?:수험생|답안 ?작성 ?시?) ?)?(?:유의|주의) ?사항',
  paper: '(?:(?:문항|문제) ?및 ?(?:제시문|자료)|제시문 ?및 ?(?:문항|문제))',
  passage: '제 ?시 ?문',
};
export type Section = keyof typeof SECTIONS;
const SECTION_LINES = Object.entries(SECTIONS).map(([section, words]) => ({
  section: section as Section,
  pattern: new RegExp(
    `${BULLET}(?:${OPEN}?[\\d${ROMAN}${LETTERS}][.)] ?)?${OPEN}? ?${words}(?: ?(?:및|또는|혹은|과|와) ?[가-힣 ]{2,8})?(?: ?\\d)?(?: ?\\([^)]{1,25}\\))? ?(?:${CLOSE}(?: ?:)?|:|$)`,
  ),
}));

/** Heads are matched without their underlines, which some papers put under every label. */
const bare = (text: string) => text.replace(/^<u>([^<]{1,20}|<[^<]{1,20})<\/u>/, '$1');

function keyOf(kind = '', written = ''): string {
  const key = /[㈎-㈛㉮-㉻]/.test(written) ? written.normalize('NFKC').replace(/[()]/g, '') : written;
  const name = kind.replaceAll(' ', '');
  return new RegExp(`^${EXHIBIT}$`).test(name) ? `${name} ${key}`.trim() : key;
}

function labelOf([, main, dashed, bracketed]: RegExpMatchArray): string {
  if (!main) return '';
  const roman = main === 'IV' ? 4 : main.startsWith('I') ? main.length : ROMAN.indexOf(main) + 1;
  return [roman || Number(main), dashed ?? bracketed].filter(Boolean).join('-');
}

export function passageHead(line: string): { key: string; rest: string } | null {
  const text = bare(line);
  for (const pattern of LABEL_LINES) {
    const match = pattern.exec(text);
    if (!match) continue;
    const rest = text.slice(match[0].length);
    const key = keyOf(match[1], match[2]);
    return CITES.test(rest) || key === '그림' || key === '표' ? null : { key, rest: rest.replace(/^ ?:? ?/, '') };
  }
  return null;
}

export interface QuestionHead {
  /** Empty where the paper has one question and no number. */
  label: string;
  rest: string;
  /** It says 문제 or the like; a bare number may be any list's. */
  named: boolean;
  /** It says 물음 or the like, which under a 문제 numbers its parts. */
  minor?: boolean;
  /** It is (1) or 1), which under a bare 1. numbers its parts. */
  bracketed?: boolean;
}

export function questionHead(line: string): QuestionHead | null {
  const text = bare(line)
    .replace(/(?<=^.{0,8})[⑴-⑼]/, (figure) => figure.normalize('NFKC'))
    .replace(CIRCLED_BEFORE_TASK, (figure) => `(${figure.normalize('NFKC')})`);
  if (QUESTION_RANGE.test(text)) return null;
  for (const pattern of [...QUESTION_LINES, NUMBERED_LINE, FIGURE_BEFORE_TASK]) {
    const match = pattern.exec(text);
    if (!match) continue;
    const rest = text.slice(match[0].length);
    const named = QUESTION_LINES.includes(pattern);
    if (named && CITES.test(rest) && !passageHead(rest.trim()) && !new RegExp(`^ ?${OPEN}`).test(rest)) return null;
    return {
      label: labelOf(match),
      rest: rest.replace(/^ ?[.:)]? ?/, ''),
      named,
      minor: /물음|질문|소문/.test(match[0]),
      bracketed: /^\(?\d\)/.test(match[0]),
    };
  }
  return null;
}

export function sectionHead(line: string): { section: Section; rest: string } | null {
  const text = bare(line);
  if (passageHead(text)) return null;
  for (const { section, pattern } of SECTION_LINES) {
    const match = pattern.exec(text);
    if (match && !CITES.test(text.slice(match[0].length))) return { section, rest: text.slice(match[0].length).trim() };
  }
  return null;
}

/** Whether a line sets a task: …하시오, …하라, …인가? */
export function setsTask(text: string): boolean {
  return /시오(?![가-힣])|(?:[하써쓰]|보[아여]?|밝[히혀])(?:라|세요)(?: ?[.([]|$)|[술명약석교]할 ?것/.test(text);
}

const LEAD_IN =
  /(?:(?:다음|아래|제시문)[^.]{0,50}읽고,? ?(?:다음의?|아래의?|주어진|각)?|^(?:다음|아래)의?) ?\[?(?:물음|문제|문항|논제|질문)[^.]{0,20}답(?:하시오|하라|하세요|하십시오)\.?/;

/** The text without its "read the following and answer", which introduces a group and asks nothing. */
export const withoutLeadIn = (text: string) => text.replace(LEAD_IN, '').trim();
export const isLeadIn = (text: string) => text.length < 120 && LEAD_IN.test(text) && !setsTask(withoutLeadIn(text));

/** The first and last of the questions that a line such as [1~3] 다음 글을 읽고 … introduces. */
export function questionRange(text: string): number[] | null {
  return (isLeadIn(text) && QUESTION_RANGE.exec(text)?.slice(1).map(Number)) || null;
}

export const withoutRange = (text: string) => text.replace(QUESTION_RANGE, '');

export function opensBlock(text: string): boolean {
  const question = questionHead(text);
  const asks = question !== null && (question.named || question.label.includes('-'));
  return asks || passageHead(text) !== null || sectionHead(text) !== null || isLeadIn(text);
}

function keysBetween(first: string, last: string): string[] {
  const stem = first.slice(0, -1);
  const order = [LETTERS, '123456789', 'ABCDEFGH'].find((keys) => keys.includes(first.slice(-1))) ?? '';
  const [from, to] = [order.indexOf(first.slice(-1)), order.indexOf(last.slice(-1))];
  return last.slice(0, -1) === stem && to > from ? [...order.slice(from, to)].map((key) => stem + key) : [];
}

/** The passages that a text names, with ranges such as (가)~(다) spelled out. */
export function mentionedKeys(text: string): string[] {
  const keys: string[] = [];
  let end = 0;
  for (const match of text.matchAll(MENTION)) {
    const at = match.findIndex((group, index) => index > 0 && group !== undefined);
    const key = keyOf(match[at], match[at + 1]);
    const isRange = /^ ?(?:[~∼～〜–-]|부터|에서) ?$/.test(text.slice(end, match.index));
    keys.push(...(isRange ? keysBetween(keys.at(-1) ?? '?', key) : []), key);
    end = match.index + match[0].length;
  }
  return [...new Set(keys)];
}

export const mentionedQuestions = (text: string) => [...text.matchAll(QUESTION_MENTION)].map(labelOf);

/** Whether a question is `whole` or one of its sub-questions. */
export const isPartOf = (label: string, whole: string) => label === whole || label.startsWith(`${whole}-`);
