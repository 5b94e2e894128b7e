import { inject, injectable } from 'inversify';
import { aloneAgainst } from '../../config/players.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Row } from '../../parts/code.js';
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
      retry: original instanceof RoundWithFeatures && (({ row }) => this.retry(original, row)),
      back: retried && (() => this.goBack()),
    };
  }

  private async retry(
    { secret, rows, seats }: RoundWithFeatures,
    row: number,
  ): Promise<Result<string>> {
    const { rules, wording } = this;
    const moves = rows.map(({ guess }) => writeSavedCode(guess, rules));
    const insteadOf = moves[row - 1];
    if (!insteadOf) return fail(wording.say('noSuchRow', { row }));
    if (!secret) return fail(wording.say('secretUnknown'));
    const started = await this.rounds.start({
      origin: { kind: 'retry', insteadOf },
      seats: aloneAgainst(seats.maker),
      played: { secret: writeSavedCode(secret, rules), moves: moves.slice(0, row - 1) },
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
  private firstPlayed?: readonly Row[];

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Reviewer) private readonly reviewer: Reviewer,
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
    const { firstPlayed, reviewer } = this;
    const { rows } = this.round;
    if (rows.length !== firstPlayed?.length || reviewer.refusal(rows)) return undefined;
    this.firstPlayed = undefined;
    return describeRetry(
      await reviewer.rateLast(rows),
      await reviewer.rateLast(firstPlayed),
      this.wording,
    );
  }
}
