const NUMBER = String.raw`(\d{1,3}(?:\.\d)?)`;
/** 0~10점 is worth 10. */
const FIGURE = String.raw`(?:\d{1,2} ?[~∼～] ?)?${NUMBER}`;
const MARK = `${FIGURE} ?점`;
const BRACKETED = new RegExp(
  String.raw`[(\[<〈【] ?(?:배점 ?:? ?|총 ?|최대 ?|\+ ?)?${FIGURE}(?: ?점|(?<=배점[ :\d.]+))(?: ?만점)? ?[)\]>〉】]`,
  'g',
);
const AWARDED = new RegExp(String.raw`${MARK}[을를]? ?(?:가점|가산|부여|배점|배정)(?:함|한다)?\.?`, 'g');
const LAST = new RegExp(String.raw`(?:[ :,…·–-]|배점){1,40}\+?${MARK}\.?$`, 'g');
const EACH = new RegExp(`각각? ?${NUMBER} ?점`);
const COST = new RegExp(`(?:[-−–] ?|최대 ?)${NUMBER} ?점|${NUMBER} ?점(?:씩|을|까지)? ?(?:이내 ?)?감점`, 'g');

/** The marks that an item is worth, and its text without them. A score in passing, as in 하나만 쓰면 2점, stays. */
export function takeMark(text: string): { text: string; points: number | null } {
  for (const pattern of [BRACKETED, AWARDED, LAST]) {
    const found = [...text.matchAll(pattern)];
    if (found.length === 0) continue;
    const isLast = (match: RegExpExecArray) => /^[ .]*$/.test(text.slice(match.index + match[0].length));
    const match = found.find(isLast) ?? (found.length === 1 ? found[0] : undefined);
    // A(3점)와 B(3점) is worth both, and keeps its wording.
    if (!match || (found.length > 1 && pattern === BRACKETED && !isTotal(found))) {
      return { text, points: found.reduce((sum, one) => sum + Number(one[1]), 0) || null };
    }
    const rest = `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`;
    return { text: rest.replace(/ +/g, ' ').trim(), points: Number(match[1]) || null };
  }
  return { text, points: null };
}

/** Whether the last of several marks adds up the others. Two equal marks are more often two parts. */
const isTotal = (found: RegExpExecArray[]) =>
  found.length > 2 && found.slice(0, -1).reduce((sum, one) => sum + Number(one[1]), 0) === Number(found.at(-1)?.[1]);

export const SHARE = /[([] ?(\d{1,2}) ?% ?[)\]](?= ?:|$)/;

/** 이해력(30%): … gives marks out of 100, if the list's shares come to that. Any other percentage is content. */
export function sharesAsMarks(lines: string[]): string[] {
  const total = lines.reduce((sum, line) => sum + Number(SHARE.exec(line)?.[1] ?? 0), 0);
  return total === 100 ? lines.map((line) => line.replace(SHARE, '($1점)')) : lines;
}

/** 각 5점: what each item below is worth. */
export const markForEach = (text: string) => Number(EACH.exec(text)?.[1]) || null;

/** The most that a deduction takes away. */
export const costOf = (text: string) =>
  Math.max(0, ...[...text.matchAll(COST)].map((match) => Number(match[1] ?? match[2]))) || takeMark(text).points;
