const STYLES: [style: string, pattern: RegExp][] = [
  ['1.', /^\d{1,2}\.(?!\d)/],
  ['1)', /^\d{1,2}\)/],
  ['(1)', /^(?:\(\d{1,2}\)(?![,을를은는와과의에])|[⑴-⒇])/],
  ['①', /^[①-⑳❶-❿➀-➓](?![,을를은는와과의에] )/],
  ['㉠', /^[㉠-㉭ⓐ-ⓩ](?![,을를은는와과의에] )/],
  ['a.', /^(?:[a-h]\.|\(?[a-h]\)) /],
  ['기준 1:', /^(?:기준|요소|항목) ?\d{1,2} ?[:.)]/],
  ['Ⅰ.', /^[Ⅰ-Ⅹ]\./],
  // 다. is left out: a wrapped sentence often leaves its last syllable at the start of a line.
  ['가.', /^(?:[가나라마바사]\.|[가나다라마바사]\)) /],
];
/** Symbol fonts give their bullets as private-use characters. */
const BULLET = /^(?:[-–—](?!\d+ ?점)|[•◦○●·∙‧ㆍ▪▫■□◆◇▶▷►*※￭✓✔☞➢➤❍◎◈▣]|[oㅇ\p{Co}](?= ))/u;

export interface ListMarker {
  /** Items of one list share it. */
  style: string;
  numbered: boolean;
  rest: string;
}

export function listMarker(text: string): ListMarker | null {
  for (const [style, pattern] of STYLES) {
    const match = pattern.exec(text);
    if (match) return { style, numbered: true, rest: text.slice(match[0].length).trim() };
  }
  const [bullet] = BULLET.exec(text) ?? [];
  return bullet ? { style: bullet, numbered: false, rest: text.slice(bullet.length).trim() } : null;
}

export const withoutMarker = (text: string) => listMarker(text)?.rest ?? text;
