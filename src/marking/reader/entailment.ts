export type Pair = { premise: string; hypothesis: string };

/** Probabilities that the premise implies the hypothesis, says nothing of it, or denies it. They sum to 1. */
export type Reading = { entailment: number; neutral: number; contradiction: number };

/** Reads pairs with an entailment model: one reading for each pair, in order. */
export type Entail = (pairs: readonly Pair[], signal?: AbortSignal) => Promise<Reading[]>;
