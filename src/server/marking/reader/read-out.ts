import { packagePath } from '../../platform/package.ts';

/** A linear function of the model's last state. bench/reader/fit.ts fits it. */
export interface ReadOut {
  bias: number;
  weights: number[];
}

export const READ_OUT_PATH = packagePath('assets', 'reader', 'read-out.json');

/** In log-odds that the essay makes the claim. */
export const leaningOf = (state: Float32Array, { bias, weights }: ReadOut) =>
  weights.reduce((total, weight, at) => total + weight * (state[at] ?? 0), bias);
