import { inject, injectable } from 'inversify';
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

  /** Deletes the score that was saved between rounds, which no longer holds. */
  set(match: Match): void {
    if (this.betweenRounds) this.saver.close(this.betweenRounds);
    this.match = match;
    this.betweenRounds = undefined;
    this.isFinal = false;
  }

  setAndSave(match: Match): void {
    this.set(match);
    if (!match.isUnderWay) return;
    this.betweenRounds = this.saver.newRecord({ origin: { kind: 'new' } }, match.seats);
    this.saver.save(this.betweenRounds, match.state);
  }

  endMatch(): void {
    this.set(this.match);
    this.isFinal = true;
  }

  reset(): void {
    this.set(new Match(this.factory.players));
  }
}
