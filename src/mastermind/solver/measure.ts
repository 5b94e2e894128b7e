import type { Heuristic } from '../../config/players.js';

/** Rates a guess by the sizes of the parts that it splits the secrets into. Lower is better. */
export interface Measure {
  /** What a part of that size costs: 0 for an empty one, then rising ever more steeply. */
  weight(size: number): number;
  /** Whether the largest part alone counts, rather than the sum over all. */
  readonly largestOnly?: boolean;
}

/**
 * Each is its strategy's definition less a constant, chosen so that a part of one weighs nothing.
 * Then 0 means that all secrets are told apart, and the winning part can be left out.
 */
export const MEASURES: Readonly<Record<Exclude<Heuristic, 'first-consistent'>, Measure>> = {
  knuth: { weight: (size) => Math.max(0, size - 1), largestOnly: true },
  'most-parts': { weight: (size) => Math.max(0, size - 1) },
  'expected-size': { weight: (size) => size * size - size },
  entropy: { weight: (size) => (size < 2 ? 0 : size * Math.log2(size)) },
};

/** Ratings closer than this are a tie. */
export const TOLERANCE = 1e-7;

/** The best rating that so many parts can have. Weights are convex, so an even split has it. */
export function evenSplit(measure: Measure, secrets: number, parts: number): number {
  if (secrets === 0) return 0;
  if (measure.largestOnly) return measure.weight(Math.ceil(secrets / parts));
  const size = Math.floor(secrets / parts);
  const larger = secrets % parts;
  const rest = (parts - larger) * measure.weight(size);
  return larger === 0 ? rest : rest + larger * measure.weight(size + 1);
}
