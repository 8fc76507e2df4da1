import type { ReadOut } from '../../src/server/marking/reader/read-out.ts';

export interface Example {
  state: Float32Array;
  /** Log-odds that are known without the model. */
  offset: number;
  /** From 0 to 1. */
  target: number;
}

/** The weight of the squared coefficients, on standardised states. Some 1,300 examples must settle 4,096 of them. */
const PENALTY = 1600;
const STEPS = 150;
const MOMENTUM = 0.85;

function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at += 1) total += a[at] * b[at];
  return total;
}

/** Logistic regression with an L2 penalty, by accelerated gradient descent. */
export function fitReadOut(examples: Example[]): ReadOut {
  const perChannel = (value: (state: Float32Array, at: number) => number) =>
    examples[0].state.map(
      (_, at) => examples.reduce((total, { state }) => total + value(state, at), 0) / examples.length,
    );
  const means = perChannel((state, at) => state[at]);
  const spreads = perChannel((state, at) => (state[at] - means[at]) ** 2).map(Math.sqrt);
  // The last column is constant, for the bias. It is large, so that the penalty hardly binds it.
  const CONSTANT = 10;
  const rows = examples.map(({ state }) =>
    Float32Array.of(...state.map((value, at) => (value - means[at]) / spreads[at]), CONSTANT),
  );

  // Safe while no direction holds more than a fifth of the variance.
  const rate = 1 / (PENALTY + (rows.length * means.length) / 4 / 5);
  let [weights, ahead] = [new Float32Array(rows[0].length), new Float32Array(rows[0].length)];
  for (let step = 0; step < STEPS; step += 1) {
    const next = ahead.map((weight) => weight * (1 - rate * PENALTY));
    for (const [index, row] of rows.entries()) {
      const { offset, target } = examples[index];
      const pull = rate * (target - 1 / (1 + Math.exp(-(dot(row, ahead) + offset))));
      for (let at = 0; at < row.length; at += 1) next[at] += pull * row[at];
    }
    ahead = next.map((weight, at) => weight + MOMENTUM * (weight - weights[at]));
    weights = next;
  }
  const onRawStates = spreads.map((spread, at) => Number((weights[at] / spread).toPrecision(5)));
  return {
    bias: Number((CONSTANT * weights[means.length] - dot(onRawStates, means)).toFixed(4)),
    weights: Array.from(onRawStates, (weight) => Number(weight.toPrecision(5))),
  };
}
