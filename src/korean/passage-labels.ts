const OPEN = '[(\\[<〈《【［（＜〔]';
const CLOSE = '[)\\]>〉》】］）＞〕]';
const RANGE = /^\s*(?:[~∼～〜-]|부터)\s*(?:제시문\s*)?$/;
const JOINED = /^\s*(?:[,·ㆍ]|과|와|이?랑|및|그리고)?\s*(?:제시문\s*)?$/;
const EITHER = /^\s*(?:또는|혹은|이?나)\s*(?:제시문\s*)?$/;

interface Mention {
  key: string;
  start: number;
  end: number;
}

/** Passages named together, as in (가)와 (나), (가)~(다) or (가) 또는 (나). */
interface LabelGroup {
  keys: string[];
  either: boolean;
  end: number;
}

const bareKey = (key: string) => key.replace(new RegExp(`${OPEN}|${CLOSE}|제시문`, 'g'), '').trim() || key;

/** How feedback names a passage. */
export function labelOf(key: string): string {
  const bare = bareKey(key);
  return /^\d+$/.test(bare) ? `<제시문 ${bare}>` : `(${bare})`;
}

function patternFor(key: string): RegExp {
  const bare = bareKey(key);
  const name = bare.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s?');
  const forms = [
    `${OPEN} ?(?:제시문 ?)?${name} ?${CLOSE}`,
    `제시문 ?${name}(?=[은는이가을를의와과도에로]|[^가-힣\\d]|$)`,
  ];
  // Unbracketed, most Hangul keys are also words (나는, 가는, 다도), so only safe particles count.
  if (/^\d+$/.test(bare)) forms.push(`(?<=^|\\s)${name}(?=(?:[은는과와도]|에서[는도]?|이?랑) )`);
  else if (bare.length > 1) forms.push(`${name}(?!\\d)`);
  else forms.push(`(?<=^|\\s)${name}(?=에서[는도]? |에 따르면|랑 )`);
  return new RegExp(forms.join('|'), 'g');
}

/** Finds a question's passages in text, however their labels are bracketed. */
export class LabelReader {
  readonly keys: readonly string[];
  readonly #patterns: [string, RegExp][];

  constructor(keys: readonly string[]) {
    this.keys = [...new Set(keys)];
    this.#patterns = this.keys.map((key) => [key, patternFor(key)]);
  }

  mentions(text: string): Mention[] {
    return this.#patterns
      .flatMap(([key, pattern]) =>
        [...text.matchAll(pattern)].map((match) => ({ key, start: match.index, end: match.index + match[0].length })),
      )
      .sort((a, b) => a.start - b.start);
  }

  groups(text: string): LabelGroup[] {
    const groups: LabelGroup[] = [];
    for (const { key, start, end } of this.mentions(text)) {
      const group = groups.at(-1);
      const gap = group && start - group.end < 12 ? text.slice(group.end, start) : null;
      if (!group || gap === null || ![RANGE, JOINED, EITHER].some((joint) => joint.test(gap))) {
        groups.push({ keys: [key], either: false, end });
        continue;
      }
      const from = this.keys.indexOf(group.keys.at(-1) ?? key);
      const between = RANGE.test(gap) ? this.keys.slice(from, this.keys.indexOf(key)) : [];
      group.keys = [...new Set([...group.keys, ...between, key])];
      group.either ||= EITHER.test(gap) || /^ ?(?:중|가운데)(?:에서)? ?(?:하나|한 |택)/.test(text.slice(end, end + 12));
      group.end = end;
    }
    return groups;
  }

  named(text: string): string[] {
    return [...new Set(this.groups(text).flatMap((group) => group.keys))];
  }
}
