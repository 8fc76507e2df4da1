import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  countOf,
  coveredBy,
  lettersOf,
  runsOf,
  STRETCH,
  SUPPLIED_RUN,
  sharedLetters,
  spansOf,
  type Writing,
} from './stretches.ts';

/** About two sentences. One shared sentence is usually a phrase from the lesson. */
export const FEWEST_SHARED = 60;

/** Cut end to end at this length, an answer has a whole seed inside every stretch that it shares. */
const SEED = STRETCH / 2;
/** These two keep the work in proportion to the class, even if everyone hands in one text. */
const HOLDERS_KEPT = 8;
const PARTNERS_TRIED = 3;

interface Sources {
  /** The passages and the 논제. */
  supplied: readonly string[];
  sample: string;
}

/** The answers that hold most of this one's seeds. */
function likelyPartners({ letters }: Writing, own: number, holders: ReadonlyMap<string, number[]>) {
  const votes = new Map<number, number>();
  for (let at = 0; at + SEED <= letters.length; at++) {
    for (const holder of holders.get(letters.slice(at, at + SEED)) ?? []) {
      if (holder !== own) votes.set(holder, (votes.get(holder) ?? 0) + 1);
    }
  }
  return [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, PARTNERS_TRIED)
    .map(([holder]) => holder);
}

function addSeeds({ letters, given }: Writing, own: number, holders: Map<string, number[]>) {
  for (let at = 0; at + SEED <= letters.length; at += SEED) {
    if (given.subarray(at, at + SEED).every(Boolean)) continue;
    const seed = letters.slice(at, at + SEED);
    const known = holders.get(seed);
    if (!known) holders.set(seed, [own]);
    else if (known.length < HOLDERS_KEPT && !known.includes(own)) known.push(own);
  }
}

function sideOf(writing: Writing, other: Writing) {
  const flags = sharedLetters(writing, other.letters);
  const percent = Math.round((countOf(flags) * 100) / writing.letters.length);
  return { text: writing.text, spans: spansOf(writing.text, flags), percent };
}

/** `index` and `otherIndex` are places among the answers; null is the sample. Only a pair that is shown needs `sides`. */
const overlapOf = (index: number, one: Writing, otherIndex: number | null, other: Writing) => ({
  index,
  otherIndex,
  characters: countOf(sharedLetters(one, other.letters)),
  sides: () => [sideOf(one, other), sideOf(other, one)] as const,
});

/**
 * Each answer against the sample and against its closest classmate, each pair once. What two answers both took from
 * the sample is not held against them a second time. It gives way to other requests after each answer.
 */
export async function findOverlaps(texts: readonly string[], { supplied, sample }: Sources) {
  const suppliedRuns = new Set(supplied.flatMap((text) => [...runsOf(lettersOf(text), SUPPLIED_RUN)]));
  function read(text: string): Writing {
    const letters = lettersOf(text);
    return { text, letters, given: coveredBy(letters, suppliedRuns, SUPPLIED_RUN) };
  }
  const model = read(sample);
  const found: ReturnType<typeof overlapOf>[] = [];
  const writings: Writing[] = [];
  const holders = new Map<string, number[]>();
  for (const [index, text] of texts.entries()) {
    const writing = read(text);
    found.push(overlapOf(index, writing, null, model));
    const sampled = sharedLetters(writing, model.letters);
    const own = { ...writing, given: writing.given.map((given, at) => sampled[at] || given) };
    writings.push(own);
    addSeeds(own, index, holders);
    await nextTurn();
  }

  const partnerOf = new Map<number, number | null>();
  for (const [index, writing] of writings.entries()) {
    const [closest] = likelyPartners(writing, index, holders)
      .map((other) => overlapOf(index, writing, other, writings[other] as Writing))
      .sort((a, b) => b.characters - a.characters);
    if (closest && closest.characters >= FEWEST_SHARED && partnerOf.get(closest.otherIndex ?? -1) !== index) {
      partnerOf.set(index, closest.otherIndex);
      found.push(closest);
    }
    await nextTurn();
  }
  return found.filter(({ characters }) => characters >= FEWEST_SHARED);
}
