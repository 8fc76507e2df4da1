import { sum } from '../../contract/scores.ts';
import { ramp } from '../analysis/measures.ts';
import type { Check, CloseReading } from './close-reading.ts';
import { type Claim, likeness } from './units.ts';

/** All that the material says of one claim. */
export interface Hearing {
  claim: Claim;
  checks: Check[];
  support: number;
  /** Contradiction counts only so far as nothing bears the claim out. */
  denial: number;
  /** How surely it was compared with a sentence on the same matter. */
  weight: number;
}

/** The model finds contradictions between any two sentences on different matters, so only near ones count. */
const nearness = (alike: number) => ramp(alike, 0.2, 0.5);

/** A remedy or an objection is meant to differ from what it answers. */
export const isAnswering = ({ claim, reference }: Check) =>
  claim.stance !== 'account' && claim.stance !== reference.stance;

/** A sentence of another passage may deny a claim without the claim being wrong, and bear it out without its being right. */
export const isForeign = ({ claim, reference }: Check) =>
  claim.passages.length > 0 &&
  reference.passages.length > 0 &&
  !claim.passages.some((key) => reference.passages.includes(key));

export function hearingsOf({ checks: all }: CloseReading): Hearing[] {
  return [...new Set(all.map(({ claim }) => claim))].map((claim) => {
    const checks = all.filter((check) => check.claim === claim);
    const most = (value: (check: Check) => number) =>
      Math.max(0, ...checks.filter((one) => !isForeign(one)).map(value));
    const support = most(({ reading }) => reading.entailment);
    return {
      claim,
      checks,
      support,
      denial: most(({ reading }) => reading.contradiction) * (1 - support),
      weight: most((check) => nearness(likeness(claim, check.reference)) * (isAnswering(check) ? 0.4 : 1)),
    };
  });
}

/** The agreement of a faithful answer, and how many pairs' worth of it is assumed: one sentence proves little. */
const USUAL = 0.4;
const ASSUMED = 4;

/**
 * From 0 to 1: whether the answer, where it speaks of the same things as the material, says the same of them.
 * A misreading shows as much in entailment that is missing as in contradiction.
 */
export function fidelityOf(close: CloseReading): number {
  const votes = [
    ...hearingsOf(close).map(({ weight, support, denial }) => ({ weight, value: support - denial })),
    ...close.ideas.map(({ idea, claims, reading }) => ({
      weight: nearness(Math.max(0, ...claims.map((claim) => likeness(claim, idea)))),
      value: reading ? reading.entailment - reading.contradiction * (1 - reading.entailment) : 0,
    })),
  ];
  const agreement =
    (sum(votes.map(({ weight, value }) => weight * value)) + USUAL * ASSUMED) /
    (sum(votes.map(({ weight }) => weight)) + ASSUMED);
  return ramp(agreement, 0.17, 0.34);
}
