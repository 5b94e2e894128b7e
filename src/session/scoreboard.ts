import { inject, injectable } from 'inversify';
import type { MatchState } from '../store/recorder.js';
import { RoundFactory } from './game-round.js';
import { Match } from './match.js';
import { type RoundRecord, RoundSaver } from './round-saver.js';

/** Holds a session's score, and saves that of a match while no round is being played. */
@injectable()
export class Scoreboard {
  match: Match;
  /** The save that holds the score between two rounds. The next round takes it over. */
  betweenRounds?: RoundRecord;
  /** Whether the players have ended the match. Its score shows until the next round. */
  isFinal: boolean = false;

  constructor(
    @inject(RoundFactory) private readonly factory: RoundFactory,
    @inject(RoundSaver) private readonly saver: RoundSaver,
  ) {
    this.match = new Match(factory.players);
  }

  /** Takes the score after a round. The save between rounds takes the place of `replaced`. */
  setAndSave(match: Match, replaced: RoundRecord | undefined): void {
    const { saver } = this;
    const old = this.reopen(match) ?? replaced;
    if (!match.isUnderWay) return old && saver.remove(old);
    this.betweenRounds = saver.newRecord({ origin: { kind: 'new' } }, match.seats);
    saver.save(this.betweenRounds, match.state, undefined, old);
  }

  /** Goes on from this score. Gives the save that held the last one, for the caller to replace. */
  reopen(match: Match): RoundRecord | undefined {
    const { betweenRounds } = this;
    [this.match, this.betweenRounds, this.isFinal] = [match, undefined, false];
    return betweenRounds;
  }

  endMatch(): void {
    if (this.betweenRounds) this.saver.remove(this.betweenRounds);
    [this.betweenRounds, this.isFinal] = [undefined, true];
  }

  /** Starts from a score that another session reached, or else from nothing. */
  startFrom(state?: MatchState): void {
    this.setAndSave(new Match(this.factory.players, state), undefined);
  }
}
