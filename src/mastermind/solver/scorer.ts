import type { Measure } from './measure.js';

/** Indices into a CodeList, ascending. */
export type Indices = readonly number[];

/** Into how many parts, the winning one aside, each code splits some secrets. */
export interface Survey {
  /** The most parts that any code makes. */
  readonly most: number;
  partsOf(guess: number): number;
  /** The codes that make at least `parts` parts. */
  select(parts: number): Indices;
}

/** Scoring in bulk. The searches above this interface are the same for every Feedback. */
export interface Scorer {
  /** Whether this is a kernel, which a worker can have one of too. */
  readonly tuned: boolean;
  /** Roughly how fast `rate` is. It decides where to pause and when to sample, on every machine alike. */
  readonly pairsPerSecond: number;
  /** What each secret replies to the guess. */
  replies(guess: number, secrets: Indices): readonly number[];
  /** A rating for each guess, the winning part aside. It holds until the next call. */
  rate(guesses: Indices, secrets: Indices, measure: Measure): Float64Array;
  /** It holds until the next survey. */
  survey(secrets: Indices): Survey;
}
