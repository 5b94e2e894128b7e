import type { Config } from '../../config/config.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, Row } from '../../parts/code.js';
import { type Feedback, fits } from '../../parts/feedback/feedback.js';
import type { Line } from '../../parts/line/line.js';
import type { Wording } from '../../wording/wording.js';
import type { Advice, Approach, Coach } from './coach.js';
import { type Among, MAX_CODES_LISTED, type SecretFinder } from './secret-finder.js';

export interface Solution {
  /** The secrets that fit. If no listed one does, the legal guesses that fit. */
  readonly remaining: number;
  /** The legal guesses that fit, but are not listed as secrets. */
  readonly unlisted: number;
  readonly guess: string;
  readonly worstCase: number;
  readonly estimated: boolean;
  readonly solved: boolean;
  /** Those that `remaining` counts, if they are few. */
  readonly secrets?: readonly string[];
}

interface Told {
  readonly solution: Solution;
  /** The same in words. */
  readonly lines: readonly string[];
}

/** Advises in a game that is played elsewhere, whose secret our lists may lack. */
export class OutsideAdviser {
  constructor(
    private readonly coach: Coach,
    private readonly finder: SecretFinder,
    private readonly config: Config,
    private readonly feedback: Feedback,
    private readonly line: Line,
    private readonly wording: Wording,
  ) {}

  async advise(rows: readonly Row[]): Promise<Result<Told>> {
    const { coach, finder } = this;
    const approach = this.approachAfter(rows);
    const { strategy } = approach;
    if (!finder.board.listed) return this.tell(await coach.advise(rows, approach), rows, 0);

    const listed = (await coach.count(rows)).remaining;
    const canCount = finder.size <= MAX_CODES_LISTED || finder.canSearch;
    const unlisted = canCount ? (await coach.count(rows, 'guesses')).remaining - listed : 0;
    if (listed > 0) return this.tell(await coach.advise(rows, approach), rows, unlisted);

    const winner = rows.find(({ won }) => won)?.guess;
    if (winner && rows.every((row) => fits(this.feedback, winner, row)))
      return ok(this.solvedBy(winner, unlisted));
    if (unlisted === 0) return fail(await this.explainNoFit(rows));
    // What the exact search has learnt holds for the listed secrets only.
    const advice = await coach.advise(rows, {
      ...approach,
      strategy: strategy === 'optimal' ? 'entropy' : strategy,
      among: 'guesses',
    });
    return this.tell(advice, rows, unlisted, 'guesses');
  }

  /** Near the guess limit it advises as a hint does. A game that has gone past the limit has another. */
  private approachAfter({ length }: readonly Row[]): Approach {
    const { guesses, players, hintStrategy } = this.config;
    const guessesLeft = length < guesses ? guesses - length : Infinity;
    return { guessesLeft, strategy: guessesLeft <= 2 ? hintStrategy : players.strategy };
  }

  private tell(
    advised: Result<Advice>,
    rows: readonly Row[],
    unlisted: number,
    among: Among = 'secrets',
  ): Result<Told> {
    if (!advised.ok) return advised;
    const { line, wording } = this;
    const advice = advised.value;
    if (rows.some(({ won }) => won)) return ok(this.solvedBy(advice.guess, unlisted));

    const { remaining, worstCase } = advice;
    const guess = line.format(advice.guess);
    const secrets = advice.secrets?.map((code) => line.format(code));
    const estimated = advice.estimated.remaining || advice.estimated.worstCase;
    const isOnlyListed = remaining === 1 && advice.couldWin && unlisted > 0;
    const lines = [
      among === 'guesses' && wording.say('noListedFits'),
      isOnlyListed
        ? wording.say(among === 'guesses' ? 'onlyKnownWord' : 'onlyListed', { guess })
        : this.coach.explain(advice),
      secrets && remaining > 1 && wording.say('stillPossible', { secrets: wording.list(secrets) }),
      secrets &&
        among === 'secrets' &&
        unlisted > 0 &&
        wording.say('unlistedFit', { count: unlisted }),
    ];
    return ok({
      solution: { remaining, unlisted, guess, worstCase, estimated, solved: false, secrets },
      lines: lines.filter((text) => typeof text === 'string'),
    });
  }

  private solvedBy(secret: Code, unlisted: number): Told {
    const guess = this.line.format(secret);
    return {
      solution: {
        remaining: 1,
        unlisted,
        guess,
        worstCase: 0,
        estimated: false,
        solved: true,
        secrets: [guess],
      },
      lines: [this.wording.say('solved', { secret: guess })],
    };
  }

  /** The replies are to blame only if no row of pegs at all fits them. */
  private async explainNoFit(rows: readonly Row[]): Promise<string> {
    const { finder, wording } = this;
    const clash =
      finder.canSearch && (await this.coach.findClash(rows, (kept) => finder.firstCode(kept)));
    const won = rows.findIndex((row) => row.won) + 1;
    // Players of word games write x for a grey tile, and alone it stands for an exact peg.
    const win = won > 0 && wording.say('rowReadAsWin', { row: won });
    return [clash || wording.say('noKnownWordFits'), win].filter(Boolean).join(' ');
  }
}
