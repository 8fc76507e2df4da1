import { diffArrays } from 'diff';

const sentencesOf = (text: string) => text.match(/[^.?!\n]+[.?!]*\s*|[.?!\n]+\s*/g) ?? [];
const wordsOf = (text: string) => text.match(/\S+\s*/g) ?? [];

/** `mine` less the words with which both go on from `base`. */
function ownPart(base: string, theirs: string, mine: string): string {
  if (mine.startsWith(theirs.trim())) return mine.slice(theirs.trim().length);
  const [theirWords, myWords] = [wordsOf(theirs), wordsOf(mine)];
  const isShared = (count: number) =>
    theirWords[count]?.trim() === myWords[count]?.trim() &&
    base.includes(
      myWords
        .slice(0, count + 1)
        .join('')
        .trim(),
    );
  let shared = 0;
  while (shared < myWords.length && isShared(shared)) shared++;
  return ` ${myWords.slice(shared).join('')}`;
}

/** Every sentence of both texts, and one that they share only once. Where they differ, theirs comes first. */
export function joinTexts(base: string, mine: string, theirs: string): string {
  const runs = diffArrays(sentencesOf(theirs), sentencesOf(mine), { comparator: (a, b) => a.trim() === b.trim() });
  let joined = '';
  for (const [place, run] of runs.entries()) {
    const text = run.value.join('');
    const replaced = run.added && runs[place - 1]?.removed ? (runs[place - 1]?.value.join('') ?? '') : '';
    const own = replaced ? ownPart(base, replaced, text) : ` ${text}`;
    const sharesNothing = runs.length === 2 && replaced && own.trim() === text.trim();
    if (sharesNothing) return `${theirs.trimEnd()}\n\n${mine}`;
    joined += /\S$/.test(joined) ? own : own.trimStart();
  }
  return joined;
}
