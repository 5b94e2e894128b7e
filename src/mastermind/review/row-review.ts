import type { Code } from '../../parts/code.js';

export type Verdict = 'best' | 'good' | 'weak' | 'wasted';

/** A guess, and how it splits the possible secrets. */
export interface GuessReview {
  readonly code: Code;
  readonly text: string;
  readonly couldWin: boolean;
  /** How many secrets each reply would leave, largest first. */
  readonly parts: readonly number[];
  /** For the played guess: the place among those of the reply that came. */
  readonly came?: number;
}

export interface RowReview {
  /** The guesses that it adds on average, or the share of the chance of winning that it gives up. */
  readonly lost: number;
  /** If not, `lost` is an estimate. */
  readonly isProved: boolean;
  /** If it gave up a chance: how many secrets each of the two guesses finds in time. */
  readonly risk?: { readonly played: number; readonly best: number };
  /** The guesses that the round takes from here on average, with the played guess and with the best. */
  readonly needed: { readonly played: number; readonly best: number };
  readonly played: GuessReview;
  /** The guess itself, if that lost nothing. */
  readonly best: GuessReview;
  /** A row that won, or that was the game's own hint, is at worst `good`. */
  readonly verdict: Verdict;
  /** 100, less a point for each hundredth of a guess that was lost. */
  readonly skill: number;
  /** The percentage of possible secrets that would have left more; ties count half. */
  readonly luck?: number;
  /** What the reply newly proved, in words. */
  readonly proved?: string;
  /** If the guess could not be the secret: the first row that shows it, from 1. Where a reply is short to say, with the one that it had and the one that it would have had. */
  readonly ruledOut?: { readonly row: number; readonly reply?: string; readonly would?: string };
  /** Secrets possible before and after the row. */
  readonly before: number;
  readonly after: number;
  /** The secrets themselves, where they are few. */
  readonly secretsBefore?: readonly string[];
  readonly secretsAfter?: readonly string[];
  /** Whether the counts come from a sample. */
  readonly estimated: boolean;
}
