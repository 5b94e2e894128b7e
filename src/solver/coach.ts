import { inject, injectable } from 'inversify';
import { range } from '../core/lists.js';
import { type Result, fail, ok } from '../core/result.js';
import { type Task, run } from '../core/task.js';
import { counted, grouped, listed } from '../core/text.js';
import type { Code, Row } from '../mastermind/code.js';
import { Feedback } from '../mastermind/feedback.js';
import { Locator } from './locator.js';
import { PerfectPlay } from './perfect-play.js';
import { type Choice, chooseQuickly } from './sampling.js';
import type { Situation } from './space.js';
import type { Strategy } from './strategy.js';

const MAX_SECRETS_NAMED = 12;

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

/** Advice from the history alone. */
@injectable()
export class Coach {
  constructor(
    @inject(Locator) private readonly locator: Locator,
    @inject(PerfectPlay) private readonly perfectPlay: PerfectPlay,
    @inject(Feedback) private readonly feedback: Feedback,
  ) {}

  /** Why the strategy cannot be played on this board. */
  refusal(strategy: Strategy): string | undefined {
    return strategy === 'optimal'
      ? this.perfectPlay.refusal()
      : this.locator.tooLarge('the solver');
  }

  async advise(rows: readonly Row[], strategy: Strategy): Promise<Result<Advice>> {
    const refusal = this.refusal(strategy);
    if (refusal) return fail(refusal);
    const situation = await run(this.locator.locate(rows));
    if (situation.remaining === 0) return fail((await this.findClash(rows))!);
    const choice = await run(this.choose(situation, strategy));
    if (!choice.ok) return choice;
    const { guess, sampled } = choice.value;
    if (guess === undefined) return fail('The rules leave no legal guess that helps.');
    return ok(describe(situation, guess, sampled));
  }

  /** Only the optimal search can take long enough to need this. */
  stop(): void {
    this.perfectPlay.stop();
  }

  /** If no secret fits: names rows that clash, none of which could be left out. */
  async findClash(rows: readonly Row[]): Promise<string | undefined> {
    if (this.locator.tooLarge('the solver')) return undefined;
    const isPossible = async (kept: readonly number[]): Promise<boolean> =>
      (await run(this.locator.firstSecret(kept.map((index) => rows[index]!)))) !== undefined;
    let clash = range(rows.length);
    if (await isPossible(clash)) return undefined;
    for (const index of range(rows.length)) {
      const fewer = clash.filter((other) => other !== index);
      if (!(await isPossible(fewer))) clash = fewer;
    }
    if (clash.length === 0) return 'The rules leave no legal secret.';
    const names = listed(clash.map((index) => `row ${index + 1}`));
    return `No secret fits ${names}${clash.length > 1 ? ' together' : ''}.`;
  }

  /** A row from a reply that a person gave. It is a win if no other secret would reply so. */
  async readRow(history: readonly Row[], guess: Code, reply: number): Promise<Row> {
    const miss = { guess, reply, won: false };
    if (reply !== this.feedback.score(guess, guess)) return miss;
    const ambiguous =
      this.locator.board.scoring === 'custom' && !this.locator.tooLarge('the solver');
    const other = ambiguous && (await run(this.locator.firstSecret([...history, miss])));
    return { ...miss, won: !other };
  }

  private *choose(situation: Situation, strategy: Strategy): Task<Result<Choice>> {
    const { space, position } = situation;
    if (strategy !== 'optimal') return ok(yield* chooseQuickly(space, position, strategy));
    const best = yield* this.perfectPlay.bestGuess(situation);
    return best.ok ? ok({ guess: best.value, sampled: false }) : best;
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

/** The reason for a piece of advice, in plain words. */
export function explainAdvice(advice: Advice, writtenGuess: string): string {
  const { remaining, worstCase, estimated, couldWin, sampled } = advice;
  if (remaining === 1 && couldWin) return `Play ${writtenGuess}: it is the only secret that fits.`;
  const now = `${estimated.remaining ? 'An estimated ' : ''}${counted(remaining, 'secret')}`;
  const after = `${estimated.worstCase ? 'an estimated ' : ''}${grouped(worstCase)}`;
  return [
    `Try ${writtenGuess}. ${now} ${remaining === 1 ? 'remains' : 'remain'}, and at most ${after} will be left after it.`,
    couldWin ? 'It could be the secret.' : 'It cannot be the secret, but it narrows the field.',
    ...(sampled ? ['It is the best of a sample of guesses.'] : []),
  ].join(' ');
}
