import type { Task } from '../../core/task.js';
import { type Measure, TOLERANCE } from './measure.js';
import type { Indices, Scorer } from './scorer.js';

const PAUSES_PER_SECOND = 600;
const MIN_GUESSES = 64;

/** Keeps the best guess so far. A tie stays with the earlier one, so the order is the tie-break. */
export class BestGuess {
  guess?: number;
  private rating: number = Infinity;

  constructor(
    private readonly scorer: Scorer,
    private readonly secrets: Indices,
    private readonly measure: Measure,
  ) {}

  private rate(guesses: Indices): void {
    const ratings = this.scorer.rate(guesses, this.secrets, this.measure);
    for (let at = 0; at < guesses.length; at++) {
      if (!this.isBeatenBy(ratings[at]!)) continue;
      this.guess = guesses[at];
      this.rating = ratings[at]!;
    }
  }

  /** Rates a long list in pieces, and stops at a guess that tells all secrets apart. */
  *consider(guesses: Indices): Task<void> {
    const pairs = this.scorer.pairsPerSecond / PAUSES_PER_SECOND;
    const piece = MIN_GUESSES * Math.ceil(pairs / this.secrets.length / MIN_GUESSES);
    for (let from = 0; from < guesses.length && this.isBeatenBy(0); from += piece) {
      this.rate(guesses.slice(from, from + piece));
      yield;
    }
  }

  isBeatenBy(rating: number): boolean {
    return rating < this.rating - TOLERANCE;
  }
}
