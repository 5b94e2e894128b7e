import { type Strategy, isHeuristic } from '../../config/players.js';
import { steadyTime } from '../../core/clock.js';
import { range } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { TaskRunner } from '../../core/task-runner.js';
import { type Task, run, runWhile } from '../../core/task.js';
import type { Code, Row } from '../../parts/code.js';
import type { Feedback } from '../../parts/feedback/feedback.js';
import type { Line } from '../../parts/line/line.js';
import type { Wording } from '../../wording/wording.js';
import type { BestPlay } from './best-play.js';
import { type ChosenGuess, chooseQuickly } from './sampling.js';
import type { Searches } from './searches.js';
import type { Among, SecretFinder } from './secret-finder.js';
import type { Situation } from './space.js';

const MAX_SECRETS_NAMED = 12;
const MAX_CODES_PLAYED_OPTIMALLY = 2_500;
const OPTIMAL_MOVE_LIMIT_MS = 60_000;

export interface Advice {
  readonly guess: Code;
  readonly couldWin: boolean;
  /** How many secrets fit the rows. */
  readonly remaining: number;
  /** How many are left at most after the guess. */
  readonly worstCase: number;
  readonly estimated: { readonly remaining: boolean; readonly worstCase: boolean };
  /** Whether the guess is only the best of a sample. */
  readonly sampled: boolean;
  /** The secrets that fit, if they are few. */
  readonly secrets?: readonly Code[];
}

/** How many secrets fit the rows, and whether that is an estimate. */
export interface Remaining {
  readonly remaining: number;
  readonly estimated: boolean;
}

/** Whose advice is wanted. */
export interface Approach {
  /** Without one, the best move. */
  readonly strategy?: Strategy;
  readonly guessesLeft?: number;
  readonly among?: Among;
}

/** Advice from the history alone. */
export class Coach {
  constructor(
    private readonly finder: SecretFinder,
    private readonly searches: Searches,
    private readonly bestPlay: BestPlay,
    private readonly feedback: Feedback,
    private readonly line: Line,
    private readonly runner: TaskRunner,
    private readonly wording: Wording,
  ) {}

  /** Why the strategy cannot be played on this board. */
  refusal(strategy?: Strategy): string | undefined {
    return strategy === 'optimal'
      ? this.finder.tooLarge('forOptimalPlay', MAX_CODES_PLAYED_OPTIMALLY)
      : this.finder.tooLarge('forSolver');
  }

  async advise(rows: readonly Row[], approach: Approach): Promise<Result<Advice>> {
    const refusal = this.refusal(approach.strategy);
    if (refusal) return fail(refusal);
    const situation = await this.runner.run(this.finder.locate(rows, approach.among));
    if (situation.remaining === 0) return fail((await this.findClash(rows))!);
    const choice = await this.runner.run(this.choose(situation, approach));
    if (!choice.ok) return choice;
    const { guess, sampled } = choice.value;
    if (guess === undefined) return fail(this.wording.say('noUsefulGuess'));
    return ok(describe(situation, guess, sampled));
  }

  refusalToCount(): string | undefined {
    return this.finder.tooLarge('forSolver');
  }

  /** It follows a move that has been made, and so cannot be stopped. */
  async count(rows: readonly Row[], among: Among = 'secrets'): Promise<Remaining> {
    const { remaining, estimated } = await run(this.finder.locate(rows, among));
    return { remaining, estimated };
  }

  /** The reason for a piece of advice, in plain words. */
  explain(advice: Advice, guess: string = this.line.format(advice.guess)): string {
    const { remaining, worstCase, estimated, couldWin, sampled } = advice;
    const { wording } = this;
    if (remaining === 1 && couldWin) return wording.say('hintOnlySecret', { guess });
    const counts = estimated.remaining
      ? 'hintAllEstimated'
      : estimated.worstCase
        ? 'hintEstimated'
        : 'hint';
    return [
      wording.say(counts, { guess, count: remaining, worstCase }),
      wording.say(couldWin ? 'hintCouldWin' : 'hintCannotWin'),
      ...(sampled ? [wording.say('hintSampled')] : []),
    ].join(' ');
  }

  /** If no secret fits: names rows that clash, none of which could be left out. */
  async findClash(
    rows: readonly Row[],
    firstFitting = (kept: readonly Row[]): Task<Code | undefined> => this.finder.firstSecret(kept),
  ): Promise<string | undefined> {
    if (this.finder.tooLarge('forSolver')) return undefined;
    const isPossible = async (kept: readonly number[]): Promise<boolean> =>
      (await this.runner.run(firstFitting(kept.map((index) => rows[index]!)))) !== undefined;
    let clash = range(rows.length);
    if (await isPossible(clash)) return undefined;
    for (const index of range(rows.length)) {
      const fewer = clash.filter((other) => other !== index);
      if (!(await isPossible(fewer))) clash = fewer;
    }
    const { wording } = this;
    if (clash.length === 0) return wording.say('noLegalSecret');
    const names = wording.list(clash.map((index) => wording.say('rowInClash', { row: index + 1 })));
    return wording.say('noSecretFits', { rows: names, count: clash.length });
  }

  /** A row from a reply that a person gave. It is a win if no other secret would reply so. */
  async readRow(history: readonly Row[], guess: Code, reply: number): Promise<Row> {
    const miss = { guess, reply, won: false };
    if (reply !== this.feedback.score(guess, guess)) return miss;
    const ambiguous =
      !['counts', 'positions', 'exact'].includes(this.finder.board.scoring) &&
      !this.finder.tooLarge('forSolver');
    const other = ambiguous && (await this.runner.run(this.finder.firstSecret([...history, miss])));
    return { ...miss, won: !other };
  }

  *choose(
    situation: Situation,
    { strategy, guessesLeft = Infinity }: Approach,
  ): Task<Result<ChosenGuess>> {
    const { space, position } = situation;
    // On the last guess only a possible secret can win, whatever a strategy would say.
    if (!strategy || guessesLeft === 1)
      return ok(yield* this.bestPlay.choose(situation, guessesLeft));
    if (isHeuristic(strategy)) return ok(yield* chooseQuickly(space, position, strategy));
    if (strategy === 'lookahead') return ok(yield* this.bestPlay.lookAhead(situation, guessesLeft));

    // The time limit only ever ends in a refusal, never in another move.
    const deadline = steadyTime() + OPTIMAL_MOVE_LIMIT_MS;
    const best = yield* runWhile(
      () => steadyTime() < deadline,
      this.searches.whole(space).best(position, Infinity),
    );
    return best
      ? ok({ guess: best.guess, sampled: false })
      : fail(this.wording.say('noOptimalMove'));
  }
}

function describe(situation: Situation, guess: number, sampled: boolean): Advice {
  const { space, position, remaining, estimated } = situation;
  const { secrets } = position;
  const sizes = space.split(guess, secrets).map((part) => part.secrets.length);
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const partial = estimated || secrets.length !== remaining;
  return {
    guess: space.codes.at(guess),
    couldWin: secrets.includes(guess),
    remaining,
    worstCase: Math.round((largest * remaining) / secrets.length),
    estimated: { remaining: estimated, worstCase: partial },
    sampled: sampled || space.board.sampled === true,
    secrets: remaining <= MAX_SECRETS_NAMED ? secrets.map((at) => space.codes.at(at)) : undefined,
  };
}
