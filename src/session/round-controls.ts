import { inject, injectable } from 'inversify';
import { ok, type Result } from '../core/result.js';
import { Wording } from '../wording/wording.js';
import { type ActionHandlers, DONE, type SessionFeature } from './actions.js';
import { isCounted } from './ending.js';
import { RoundDescriber } from './game-round.js';
import { isPractice, type Opening, openingOfRequest } from './opening.js';
import { RoundSaver } from './round-saver.js';
import { RoundSequence } from './round-sequence.js';
import { Scoreboard } from './scoreboard.js';

/** The actions that start, leave and pause rounds. */
@injectable()
export class RoundControls implements SessionFeature {
  /** The `count` of the round during which the player asked to set the next secret. */
  private ownSecretAfter?: number;

  constructor(
    @inject(RoundSequence) private readonly rounds: RoundSequence,
    @inject(Scoreboard) private readonly scoreboard: Scoreboard,
    @inject(RoundSaver) private readonly saver: RoundSaver,
    @inject(RoundDescriber) private readonly describer: RoundDescriber,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  actions(): ActionHandlers {
    const { rounds, scoreboard } = this;
    const { current, unfinished, retried } = rounds;
    // The rules of a round from the history are not those of the player's next round.
    const mayStart = (retried ?? current)?.record.origin.kind !== 'history';
    const isAtStake =
      unfinished && (isCounted(unfinished.record) || isPractice(unfinished.record.origin));
    const hasOpenMatch = !isAtStake && scoreboard.match.isUnderWay && !scoreboard.isFinal;
    return {
      new: mayStart && (() => this.startNext()),
      custom: mayStart && (() => this.askForOwnSecret()),
      open: !current && (({ opening }) => rounds.start(openingOfRequest(opening))),
      giveup:
        unfinished &&
        unfinished.round.phase !== 'secret' &&
        silently(() => rounds.giveUp(unfinished)),
      endMatch: hasOpenMatch && silently(() => this.endMatch()),
      carryOn: !current && (({ score }) => (scoreboard.startFrom(score), DONE)),
      stepAway: current && silently(() => current.record.stopwatch.read()),
      wasAway: current && (({ ms }) => (current.record.stopwatch.leaveOut(ms), DONE)),
      arrive: current && silently(() => current.record.stopwatch.skip()),
    };
  }

  /** A resumed match has a round dealt already, which does not count. */
  private endMatch(): void {
    const { rounds } = this;
    if (rounds.unfinished) rounds.giveUp(rounds.unfinished);
    this.scoreboard.endMatch();
  }

  private askForOwnSecret(): Result<string> {
    this.ownSecretAfter = this.rounds.count;
    return ok(this.wording.say('ownSecretNext'));
  }

  private async startNext(): Promise<Result<string>> {
    const { rounds, scoreboard } = this;
    const left = rounds.unfinished;
    const isLoss = left?.record.begun ?? false;
    // An untouched daily puzzle stays saved, with any help that it had.
    if (left?.record.origin.kind === 'daily' && !isLoss) this.saver.release(left.record);
    else if (left) rounds.giveUp(left);
    if (scoreboard.isFinal) scoreboard.startFrom();

    const started = await rounds.start(this.nextOpening());
    if (!started.ok) return started;
    const remarks = [
      left?.round.outcome && this.describer.abandoned?.(left.round),
      isLoss && this.wording.say('leftCountsAsLost'),
    ];
    return ok(remarks.filter(Boolean).join(' '));
  }

  private nextOpening(): Opening {
    const { current, count } = this.rounds;
    const { betweenRounds } = this.scoreboard;
    if (current?.record.origin.kind === 'puzzle') return { origin: current.record.origin };
    return {
      origin: { kind: 'new' },
      seats: this.ownSecretAfter === count ? { maker: 'human' } : {},
      save: betweenRounds?.isSaved ? { id: betweenRounds.id } : undefined,
    };
  }
}

/** An action that cannot fail, and has no remark for the player. */
function silently(work: () => unknown): () => Result<string> {
  return () => {
    work();
    return DONE;
  };
}
