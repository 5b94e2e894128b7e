import { sum } from '../../core/lists.js';
import type { Task } from '../../core/task.js';
import { type Code, type Row, sameCode } from '../../parts/code.js';
import { fits } from '../../parts/feedback/feedback.js';
import type { SolverKit } from '../solver/kit.js';
import { TOLERANCE } from '../solver/measure.js';
import type { Situation } from '../solver/space.js';
import { LossMeter, WIN } from './loss.js';

export type Verdict = 'best' | 'good' | 'weak' | 'wasted';

/** The least loss, in expected guesses, that gets each verdict. */
const WEAK = 0.2;
const WASTED = 0.45;

export interface RowReview {
  readonly guess: string;
  /** The expected guesses that it lost against the best move. All that follows rests on this. */
  readonly lost: number;
  /** A row that won, or that was the game's own hint, is at worst `good`. */
  readonly verdict: Verdict;
  /** On the one row that lost most, of those that are `weak` or `wasted`. */
  readonly weakest: boolean;
  /** 100, less a point for each hundredth of a guess that was lost. */
  readonly skill: number;
  /** The best move: the guess itself, if that lost nothing. */
  readonly best: string;
  readonly bestCode: Code;
  readonly bestCouldWin: boolean;
  /** Secrets possible before and after the row. */
  readonly before: number;
  readonly after: number;
  /** Whether the figures come from a sample. */
  readonly estimated: boolean;
  /** What had ruled the guess out as the secret: a row (from 1), or the rules themselves. */
  readonly ruledOutBy?: number | 'rules';
  /** The percentage of possible secrets that would have left more; ties count half. */
  readonly luck?: number;
  /** Whether the loss is proved, and not an estimate. */
  readonly isProved: boolean;
}

export function verdictOn(lost: number): Verdict {
  if (lost >= WEAK) return lost >= WASTED ? 'wasted' : 'weak';
  return lost > 0 ? 'good' : 'best';
}

export class Reviewer {
  private readonly meter: LossMeter;

  constructor(private readonly kit: SolverKit) {
    this.meter = new LossMeter(kit.finder, kit.perfectPlay, kit.parts.feedback);
  }

  refusal(rows: readonly Row[]): string | undefined {
    return (
      this.kit.finder.tooLarge('forReview') ??
      (rows.length === 0 ? this.kit.parts.wording.say('nothingToReview') : undefined)
    );
  }

  *review(rows: readonly Row[]): Task<RowReview[]> {
    const reviews: RowReview[] = [];
    for (const index of rows.keys()) {
      reviews.push(yield* this.rateLast(rows.slice(0, index + 1)));
      this.kit.runner.progress = reviews.length / rows.length;
    }
    const [weakest] = reviews
      .filter(({ verdict }) => isMistake(verdict))
      .sort((a, b) => b.lost - a.lost);
    return reviews.map((row) => ({ ...row, weakest: row === weakest }));
  }

  *rateLast(rows: readonly Row[]): Task<RowReview> {
    const { finder } = this.kit;
    const { line } = this.kit.parts;
    const [earlier, { guess, reply, won }] = [rows.slice(0, -1), rows.at(-1)!];
    const before = yield* finder.locate(earlier);
    const after = yield* finder.locate(rows);
    const loss = yield* this.meter.measure(before, guess);
    const { lost } = loss;
    const best = lost > 0 ? loss.best : guess;
    const verdict = verdictOn(lost);
    const isExcused = isMistake(verdict) && (won || (yield* this.isHint(before, guess)));
    return {
      guess: line.format(guess),
      lost,
      verdict: isExcused ? 'good' : verdict,
      weakest: false,
      skill: Math.max(0, Math.floor(100 * (1 - lost) + TOLERANCE)),
      best: line.format(best),
      bestCode: best,
      bestCouldWin: this.ruledOutBy(best, earlier) === undefined,
      before: before.remaining,
      after: after.remaining,
      estimated: loss.sampled || before.remaining !== before.position.secrets.length,
      ruledOutBy: this.ruledOutBy(guess, earlier),
      luck: luck(this.meter.partSizes(before, guess), won ? WIN : reply),
      isProved: loss.isProved,
    };
  }

  /** It is worked out again, so the history agrees without a record of which hints were taken. */
  private *isHint(situation: Situation, guess: Code): Task<boolean> {
    const { strategy } = this.kit.parts.config.players;
    const hint = this.kit.coach.refusal(strategy)
      ? undefined
      : yield* this.kit.coach.choose(situation, strategy);
    if (!hint?.ok || hint.value.guess === undefined) return false;
    return sameCode(situation.space.codes.at(hint.value.guess), guess);
  }

  private ruledOutBy(guess: Code, earlier: readonly Row[]): RowReview['ruledOutBy'] {
    const index = earlier.findIndex((row) => !fits(this.kit.parts.feedback, guess, row));
    if (index >= 0) return index + 1;
    return this.kit.parts.checker.checkSecret(guess) ? 'rules' : undefined;
  }
}

function isMistake(verdict: Verdict): boolean {
  return verdict === 'weak' || verdict === 'wasted';
}

function luck(parts: ReadonlyMap<number, number>, outcome: number): number {
  const left = (key: number): number => (key === WIN ? 0 : (parts.get(key) ?? 1));
  const shares = [...parts].map(([key, size]) => size * (1 + Math.sign(left(key) - left(outcome))));
  return Math.round((50 * sum(shares)) / sum(parts.values()));
}
