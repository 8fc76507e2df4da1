import { useState } from 'react';
import type { Span } from '../../../contract/evaluation.ts';

/** The sentences of an answer that a criterion or a finding points at. */
export interface Spot {
  id: string;
  label: string;
  spans: readonly Span[];
  /** The control that lit them, to which the reader can return. */
  origin: HTMLElement;
}

export interface Spotlight {
  spot: Spot | null;
  toggle: (spot: Spot) => void;
  clear: () => void;
}

/** Joins the reasons to the text. A spot belongs to one `version` of the evaluation, and goes out when another comes. */
export function useSpotlight(version: string | undefined): Spotlight {
  const [lit, setLit] = useState<{ spot: Spot; version: string | undefined } | null>(null);
  const spot = lit && lit.version === version ? lit.spot : null;
  return {
    spot,
    toggle: (next) => setLit(next.id === spot?.id ? null : { spot: next, version }),
    clear: () => setLit(null),
  };
}
