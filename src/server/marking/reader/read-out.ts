import type { Probe } from '../../../marking/index.ts';
import { packagePath } from '../../platform/package.ts';

/** A linear function of the model's last state. bench/reader/fit.ts fits it. */
export interface ReadOut {
  bias: number;
  weights: number[];
}

export type ReadOuts = Record<Probe['kind'], ReadOut>;

export const READ_OUTS_PATH = packagePath('assets', 'reader', 'read-outs.json');

/** In log-odds that the answer to the probe's question is yes. */
export const leaningOf = (state: Float32Array, { bias, weights }: ReadOut) =>
  weights.reduce((total, weight, at) => total + weight * (state[at] ?? 0), bias);
