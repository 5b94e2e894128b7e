import { sum } from '../../core/lists.js';
import type { Task } from '../../core/task.js';
import { type Code, type Row, sameCode } from '../../parts/code.js';
import { LEAST_MISTAKE } from '../solver/best-play.js';
import type { SolverKit } from '../solver/kit.js';
import type { Situation } from '../solver/space.js';
import { type Split, splitBy } from '../solver/split.js';
import type { GuessReview, RowReview, Verdict } from './row-review.js';
import { isMistake } from './wording.js';

/** The least loss, in expected guesses, that is `wasted`. */
const WASTED = 0.45;
const MAX_SECRETS_NAMED = 8;

export function verdictOn(lost: number): Verdict {
  if (lost >= LEAST_MISTAKE) return lost >= WASTED ? 'wasted' : 'weak';
  return lost > 0 ? 'good' : 'best';
}

export class Reviewer {
  constructor(private readonly kit: SolverKit) {}

  refusal(rows: readonly Row[]): string | undefined {
    return (
      this.kit.finder.tooLarge('forReview') ??
      (rows.length === 0 ? this.kit.parts.wording.say('nothingToReview') : undefined)
    );
  }

  /** Only if some secret fits all the rows. */
  *review(rows: readonly Row[]): Task<RowReview[]> {
    const reviews: RowReview[] = [];
    for (const index of rows.keys()) {
      reviews.push(yield* this.rateLast(rows.slice(0, index + 1)));
      this.kit.runner.progress = reviews.length / rows.length;
    }
    return reviews;
  }

  *rateLast(rows: readonly Row[]): Task<RowReview> {
    const { finder, bestPlay, parts } = this.kit;
    const [earlier, row] = [rows.slice(0, -1), rows.at(-1)!];
    const guessesLeft = parts.config.guesses - earlier.length;
    const before = yield* finder.locate(earlier);
    const after = yield* finder.locate(rows);
    const { lost, best, isProved, sampled, risk, needed } = yield* bestPlay.measure(
      before,
      row.guess,
      guessesLeft,
    );
    const verdict = verdictOn(lost);
    const isExcused =
      isMistake(verdict) && (row.won || (yield* this.isHint(before, row.guess, guessesLeft)));
    const split = splitBy(parts.feedback, before, row.guess);
    return {
      played: this.describe(row.guess, split, before, row.won ? undefined : row.reply),
      needed,
      best: this.describe(best, lost > 0 ? splitBy(parts.feedback, before, best) : split, before),
      lost,
      isProved,
      risk,
      verdict: isExcused ? 'good' : verdict,
      skill: Math.max(0, 100 - Math.max(Math.sign(lost), Math.round(100 * lost))),
      luck: luck(split, row),
      proved: row.won ? undefined : yield* this.kit.deducer.describeProved(rows),
      ruledOut: this.findRowAgainst(row.guess, earlier),
      before: before.remaining,
      after: after.remaining,
      secretsBefore: this.name(before),
      secretsAfter: row.won ? undefined : this.name(after),
      estimated: sampled || before.remaining !== before.position.secrets.length,
    };
  }

  private describe(
    code: Code,
    { couldWin, sizes }: Split,
    { remaining, position }: Situation,
    reply?: number,
  ): GuessReview {
    const scale = remaining / position.secrets.length;
    const largestFirst = [...sizes].sort(([, a], [, b]) => b - a);
    const came = largestFirst.findIndex(([each]) => each === reply);
    return {
      code,
      text: this.kit.parts.line.format(code),
      couldWin,
      parts: largestFirst.map(([, size]) => Math.round(size * scale)),
      ...(came >= 0 && { came }),
    };
  }

  /** A row that the guess only repeats would have had the same reply, and is plain to see. */
  private findRowAgainst(guess: Code, rows: readonly Row[]): RowReview['ruledOut'] {
    const { feedback } = this.kit.parts;
    const would = rows.map((row) => feedback.score(guess, row.guess));
    const index = rows.findIndex(({ reply }, at) => reply !== would[at]);
    if (index < 0) return undefined;
    return feedback.replyShape === 'positions'
      ? { row: index + 1 }
      : {
          row: index + 1,
          reply: feedback.write(rows[index]!.reply),
          would: feedback.write(would[index]!),
        };
  }

  private name({ space, position, remaining }: Situation): string[] | undefined {
    if (remaining > MAX_SECRETS_NAMED) return undefined;
    return position.secrets.map((secret) => this.kit.parts.line.format(space.codes.at(secret)));
  }

  /** It is worked out again, so the history agrees without a record of which hints were taken. */
  private *isHint(situation: Situation, guess: Code, guessesLeft: number): Task<boolean> {
    const { coach, parts } = this.kit;
    const strategy = parts.config.hintStrategy;
    if (!strategy || coach.refusal(strategy)) return false;
    const hint = yield* coach.choose(situation, { strategy, guessesLeft });
    return (
      hint.ok &&
      hint.value.guess !== undefined &&
      sameCode(situation.space.codes.at(hint.value.guess), guess)
    );
  }
}

function luck({ couldWin, sizes }: Split, { reply, won }: Row): number {
  const left = won ? 0 : (sizes.get(reply) ?? 1);
  const halves = [...sizes.values()].map((size) => size * (1 + Math.sign(size - left)));
  return Math.round((50 * (sum(halves) + Number(won))) / (sum(sizes.values()) + Number(couldWin)));
}
