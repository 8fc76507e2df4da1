import type { ReadOut } from '../../src/server/marking/reader/read-out.ts';

export interface Example {
  state: Float32Array;
  /** Log-odds that are known without the model. */
  offset: number;
  /** From 0 to 1. */
  target: number;
}

const STEPS = 150;
const MOMENTUM = 0.85;
/** Every row's last column, for the bias. It is large, so that the penalty hardly binds it. */
const CONSTANT = 10;

function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at += 1) total += a[at] * b[at];
  return total;
}

/**
 * Logistic regression on standardised states with an L2 penalty, by accelerated gradient descent. The function takes each
 * example's weight, where 0 leaves it out. The coefficients are sought as a mix of the rows, so that all fits share one
 * table of their products.
 */
export function readOutFitter(examples: Example[], penalty: number): (weights: number[]) => ReadOut {
  const perChannel = (value: (state: Float32Array, at: number) => number) =>
    examples[0].state.map(
      (_, at) => examples.reduce((total, { state }) => total + value(state, at), 0) / examples.length,
    );
  const means = perChannel((state, at) => state[at]);
  const spreads = perChannel((state, at) => (state[at] - means[at]) ** 2).map(Math.sqrt);
  const rows = examples.map(({ state }) => state.map((value, at) => (value - means[at]) / spreads[at]));
  const products = rows.map(() => new Float32Array(rows.length));
  for (const [one, row] of rows.entries()) {
    for (let other = 0; other <= one; other += 1) {
      products[one][other] = dot(row, rows[other]) + CONSTANT ** 2;
      products[other][one] = products[one][other];
    }
  }

  return (weights) => {
    // Safe while no direction holds more than a fifth of the variance.
    const rate = 1 / (penalty + (weights.reduce((a, b) => a + b) * means.length) / 4 / 5);
    let [mix, ahead] = [new Float32Array(rows.length), new Float32Array(rows.length)];
    for (let step = 0; step < STEPS; step += 1) {
      const next = ahead.map((share, at) => {
        const error = examples[at].target - 1 / (1 + Math.exp(-(dot(products[at], ahead) + examples[at].offset)));
        return share * (1 - rate * penalty) + rate * weights[at] * error;
      });
      ahead = next.map((share, at) => share + MOMENTUM * (share - mix[at]));
      mix = next;
    }
    const onRawStates = spreads.map(
      (spread, at) => rows.reduce((total, row, index) => total + mix[index] * row[at], 0) / spread,
    );
    return {
      bias: Number((CONSTANT ** 2 * mix.reduce((a, b) => a + b) - dot(onRawStates, means)).toFixed(4)),
      weights: Array.from(onRawStates, (weight) => Number(weight.toPrecision(5))),
    };
  };
}
