import { inject, injectable } from 'inversify';
import { aloneAgainst } from '../../config/players.js';
import { fail, ok, type Result } from '../../core/result.js';
import { TaskRunner } from '../../core/task-runner.js';
import { type Row, sameCode } from '../../parts/code.js';
import { Feedback, scoreRow } from '../../parts/feedback/feedback.js';
import { Rules } from '../../parts/rules.js';
import type { ActionHandlers, SessionFeature } from '../../session/actions.js';
import type { RoundSetup } from '../../session/game-round.js';
import { RoundSequence } from '../../session/round-sequence.js';
import { Wording } from '../../wording/wording.js';
import type { RoundFeature } from '../game/round-feature.js';
import { RoundWithFeatures } from '../game/round-with-features.js';
import { readSavedCode, writeSavedCode } from '../game/saved-code.js';
import { Round } from '../round.js';
import { Reviewer } from './reviewer.js';
import { describeRetry } from './wording.js';

/** Plays a finished round again from one of its rows, as practice. */
@injectable()
export class Retries implements SessionFeature {
  constructor(
    @inject(RoundSequence) private readonly rounds: RoundSequence,
    @inject(Rules) private readonly rules: Rules,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  actions(): ActionHandlers {
    const { retried, finished } = this.rounds;
    const original = (retried ?? finished)?.round;
    return {
      retry:
        original instanceof RoundWithFeatures &&
        (this.refusal(original) ?? (({ row }) => this.retry(original, row))),
      back: retried && (() => this.goBack()),
    };
  }

  private refusal({ secret, rows }: RoundWithFeatures): string | undefined {
    if (!secret) return this.wording.say('secretUnknown');
    return rows.length === 0 ? this.wording.say('noGuessesYet') : undefined;
  }

  private async retry(
    { secret, rows, seats }: RoundWithFeatures,
    row: number,
  ): Promise<Result<string>> {
    const { rules, wording } = this;
    const moves = rows.map(({ guess }) => writeSavedCode(guess, rules));
    const insteadOf = moves[row - 1];
    if (!insteadOf) return fail(wording.say('noSuchRow', { row }));

    const started = await this.rounds.start({
      origin: { kind: 'retry', insteadOf },
      seats: aloneAgainst(seats.maker),
      played: { secret: writeSavedCode(secret!, rules), moves: moves.slice(0, row - 1) },
    });
    return started.ok ? ok(wording.say('retryStarts', { row })) : started;
  }

  private goBack(): Result<string> {
    this.rounds.endRetry();
    return ok(this.wording.say('retryEnds'));
  }
}

/** In a retry, compares the new guess with the one that was first played in that row. */
@injectable()
export class RetryComparison implements RoundFeature {
  /** The rows up to that one, as they were first played. */
  private firstPlayed: readonly Row[] = [];
  private compared?: Row;

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Rules) private readonly rules: Rules,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  start({ origin }: RoundSetup): void {
    const { secret, rows } = this.round;
    if (origin.kind !== 'retry' || !secret) return;
    this.firstPlayed = [
      ...rows,
      scoreRow(this.feedback, secret, readSavedCode(origin.insteadOf, this.rules)),
    ];
  }

  async afterAction(): Promise<string | undefined> {
    const { firstPlayed, reviewer, runner } = this;
    const { rows } = this.round;
    // After an undo, the rows before may be others, and then there is nothing to compare.
    const isSamePosition =
      rows.length === firstPlayed.length &&
      rows.slice(0, -1).every(({ guess }, at) => sameCode(guess, firstPlayed[at]!.guess));
    if (!isSamePosition || rows.at(-1) === this.compared || reviewer.refusal(rows))
      return undefined;
    this.compared = rows.at(-1);
    // The move has been made, so this cannot be stopped.
    const now = await runner.finish(reviewer.rateLast(rows));
    return describeRetry(now, await runner.finish(reviewer.rateLast(firstPlayed)), this.wording);
  }
}
