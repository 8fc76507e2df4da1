export interface Sentence {
  /** UTF-16 offsets into the text that was split. */
  start: number;
  end: number;
  text: string;
}

const CLOSER_OF: Record<string, string> = {
  '“': '”',
  '‘': '’',
  '「': '」',
  '『': '』',
  '(': ')',
  '"': '"',
  "'": "'",
};
/** An opening mark with no partner within this many characters is a slip, and protects nothing. */
const LONGEST_QUOTATION = 300;
const STOP = /[.!?。！？]/;
const TRAILING = /[.!?。！？…”’」』)"']/;
/** What carries a sentence on after a quotation: "옳다."라고 말했다. */
const QUOTATIVE = /^(?:[가-힣]| (?:이?라[고는며]|하[고는며]|[고는며] |등))/;
/** Endings that close a sentence even where the writer left out the stop. */
const FINAL_ENDING = /(?:[한된있없했였었았않난진른낸준는같렵]다|[가-힣]이다|니다)$/;
/** After such an ending these show that the sentence goes on: 하다 보면, 있다 해도. */
const CONTINUATION =
  /^ +(?:보[니면]|못해|해[도서]|하[더여고는며]|할지|한들|치[더고]|싶|이?라[고는며]|[고는며] |등|[없있]다|[(=,~→-])/;

function quotationEnd(text: string, at: number): number {
  const opener = text.charAt(at);
  const closer = CLOSER_OF[opener];
  if (!closer) return -1;
  if (closer === opener && /[\p{L}\d.]/u.test(text.charAt(at - 1))) return -1;
  const ahead = text.slice(at + 1, at + 1 + LONGEST_QUOTATION);
  const distance = ahead.indexOf(closer);
  return distance < 0 || ahead.slice(0, distance).includes('\n') ? -1 : at + 1 + distance;
}

/** A full stop inside 3.5, www.a.kr or J. S. 밀, or after a list number, ends nothing. */
function isInnerStop(text: string, at: number, start: number): boolean {
  if (text.charAt(at) !== '.') return false;
  const before = text.slice(Math.max(start, at - 8), at);
  const after = text.slice(at + 1, at + 4);
  if (/\d$/.test(before) && /^ ?\d/.test(after)) return true;
  if (/[A-Za-z]$/.test(before) && /^[A-Za-z]/.test(after)) return true;
  if (/(?:^|[^A-Za-z])(?:[A-Z]|Mr|Mrs|Dr|vs|e\.g|i\.e)$/.test(before)) return true;
  return at - start <= 8 && /^\s*(?:\d{1,2}|[가나다라마])$/.test(before);
}

/** Splits at stops and line breaks. Every character but white space lands in exactly one sentence. */
export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  const cutAt = (end: number) => {
    const raw = text.slice(start, end);
    const trimmed = raw.trim();
    const from = start + raw.length - raw.trimStart().length;
    if (trimmed) sentences.push({ start: from, end: from + trimmed.length, text: trimmed });
    start = end;
  };

  for (let at = 0; at < text.length; at += 1) {
    const character = text.charAt(at);
    const closing = quotationEnd(text, at);
    if (closing >= 0) {
      at = closing;
      const endsWithStop = STOP.test(text.charAt(at - 1));
      const next = text.slice(at + 1, at + 6);
      if (endsWithStop && /^\s/.test(next) && !QUOTATIVE.test(next)) cutAt(at + 1);
    } else if (character === '\n') {
      cutAt(at);
    } else if (STOP.test(character) && !isInnerStop(text, at, start)) {
      while (TRAILING.test(text.charAt(at + 1)) && quotationEnd(text, at + 1) < 0) at += 1;
      if (!/^(?:이?라[고는며]|[고는며] |,)/.test(text.slice(at + 1, at + 4))) cutAt(at + 1);
    } else if (character === ' ' && FINAL_ENDING.test(text.slice(Math.max(start, at - 3), at))) {
      const next = text.slice(at, at + 6);
      if (!CONTINUATION.test(next) && !TRAILING.test(next.charAt(1))) cutAt(at);
    }
  }
  cutAt(text.length);
  return sentences;
}
