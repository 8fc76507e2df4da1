import { diffArrays } from 'diff';

export interface Change {
  kind: 'kept' | 'removed' | 'added';
  text: string;
}

/** The work of a diff grows with the square of its edits. Two wholly different 2,000자 essays need about 1,000. */
const MOST_EDITS = 1_500;

/** A word (어절) with the blanks after it, so that a shared space never splits one rewritten phrase into many. */
const wordsOf = (text: string) => text.match(/\S+\s*|\s+/g) ?? [];
const sentencesOf = (text: string) => text.match(/[^.?!\n]+[.?!]*\s*|[.?!\n]+\s*/g) ?? [];

const bare = (piece: string) => piece.trimEnd();

function diffPieces(before: string[], after: string[]): Change[] | undefined {
  const runs = diffArrays(before.map(bare), after.map(bare), { maxEditLength: MOST_EDITS });
  let [inBefore, inAfter] = [0, 0];
  return runs?.flatMap(({ added, removed, count }): Change[] => {
    const was = added ? [] : before.slice(inBefore, inBefore + count);
    const is = removed ? [] : after.slice(inAfter, inAfter + count);
    inBefore += was.length;
    inAfter += is.length;
    if (removed) return [{ kind: 'removed', text: was.join('') }];
    if (added) return [{ kind: 'added', text: is.join('') }];
    return is.flatMap((piece, index) => samePiece(was[index] ?? '', piece));
  });
}

/** The blanks after it may still differ: a new paragraph, say. */
function samePiece(was: string, is: string): Change[] {
  if (was === is) return [{ kind: 'kept', text: is }];
  const { length } = bare(is);
  return [
    { kind: 'kept', text: bare(is) },
    { kind: 'removed', text: was.slice(length) },
    { kind: 'added', text: is.slice(length) },
  ];
}

/** Between two kept stretches, all that went comes first and all that came second. */
function joined(changes: Change[]): Change[] {
  const result: Change[] = [];
  let open = { kept: '', removed: '', added: '' };
  function close() {
    for (const kind of ['kept', 'removed', 'added'] as const) if (open[kind]) result.push({ kind, text: open[kind] });
    open = { kept: '', removed: '', added: '' };
  }
  for (const { kind, text } of changes) {
    if (kind === 'kept' && text && (open.removed || open.added)) close();
    open[kind] += text;
  }
  close();
  return result;
}

/**
 * Without its additions the result is `before`, and without its removals `after`. Texts that differ in too many words
 * are compared by sentence, and failing that as wholes.
 */
export function diffWords(before: string, after: string): { unit: 'word' | 'sentence' | 'text'; changes: Change[] } {
  const byWord = diffPieces(wordsOf(before), wordsOf(after));
  if (byWord) return { unit: 'word', changes: joined(byWord) };
  const bySentence = diffPieces(sentencesOf(before), sentencesOf(after));
  if (bySentence) return { unit: 'sentence', changes: joined(bySentence) };
  const wholes: Change[] = [
    { kind: 'removed', text: before },
    { kind: 'added', text: after },
  ];
  return { unit: 'text', changes: joined(wholes) };
}

export const countWords = (changes: readonly Change[], kind: Change['kind']) =>
  changes.reduce((count, change) => count + (change.kind === kind ? (change.text.match(/\S+/g)?.length ?? 0) : 0), 0);
