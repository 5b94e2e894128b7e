import type { Result } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import { type Code, type Row, sameCode } from '../code.js';
import type { Mark } from './scoring.js';

/** A kind of mark beside exact and partial. */
export interface ExtraMark {
  readonly label: string;
  /** One character, so that its shade is not the only signal. */
  readonly sign: string;
  /** `#rrggbb`. */
  readonly hex: string;
}

/** Scoring and its wording. */
export interface Feedback {
  /** A whole number, 0 or more, that stands for the reply. It depends on the two codes alone. */
  score(secret: Code, guess: Code): number;
  /** The reply in words, for a player. */
  describe(reply: number): string;
  /** The reply as it is typed. `read` reads it back. */
  write(reply: number): string;
  read(text: string): Result<number>;
  /** What the replies mean, for the instructions. */
  explain(): string;
  /** What a board draws for the reply. Without this method it shows `describe`'s words. */
  marks?(reply: number): readonly Mark[];
  /** Marks of further kinds. They are drawn, in order, where `marks` has `none`. */
  extraMarks?(reply: number): readonly ExtraMark[];
  /** Whether a reply is two counts, or a mark for each peg. Without it, a reply is free text. */
  readonly replyShape?: 'counts' | 'positions';
  /** What this scoring adds to the label that statistics are kept under. */
  rulesLabel?(): string;
}
export const Feedback: Token<Feedback> = token('Feedback');

export function scoreRow(feedback: Feedback, secret: Code, guess: Code): Row {
  return { guess, reply: feedback.score(secret, guess), won: sameCode(secret, guess) };
}

/** Whether `secret` would have given this row. */
export function fits(feedback: Feedback, secret: Code, { guess, reply, won }: Row): boolean {
  return feedback.score(secret, guess) === reply && sameCode(secret, guess) === won;
}
