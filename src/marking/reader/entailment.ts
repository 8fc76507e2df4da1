export type Pair = { premise: string; hypothesis: string };

/** Probabilities that the premise implies the hypothesis, says nothing of it, or denies it. They sum to 1. */
export type Reading = { entailment: number; neutral: number; contradiction: number };

/** Reads pairs with an entailment model: one reading for each pair, in order. */
export type Entail = (pairs: readonly Pair[], signal?: AbortSignal) => Promise<Reading[]>;

export const pairKey = ({ premise, hypothesis }: Pair) => `${premise}\n${hypothesis}`;

/** Reads some pairs, and gives the means to look up the reading of each. */
export type Read = (pairs: readonly Pair[]) => Promise<(pair: Pair) => Reading>;

/** Sends the model only the pairs that it has not yet been sent. */
export function readOnce(entail: Entail, signal?: AbortSignal): Read {
  const known = new Map<string, Reading | undefined>();
  return async (pairs) => {
    const fresh = [...new Map(pairs.map((pair) => [pairKey(pair), pair]))].filter(([key]) => !known.has(key));
    const readings = fresh.length
      ? await entail(
          fresh.map(([, pair]) => pair),
          signal,
        )
      : [];
    for (const [index, [key]] of fresh.entries()) known.set(key, readings[index]);
    return (pair) => {
      const reading = known.get(pairKey(pair));
      if (!reading) throw new Error('The entailment model gave fewer readings than it was sent pairs.');
      return reading;
    };
  };
}
