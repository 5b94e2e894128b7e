import { randomUUID } from 'node:crypto';
import type { Settings } from '../config/config.js';
import type { Clock } from '../core/clock.js';
import type { MatchState, SaveSlot, UnfinishedRound } from '../store/recorder.js';
import type { Store } from '../store/store.js';
import type { Edition } from './edition.js';
import type { Match } from './match.js';
import { type Origin, isPractice } from './opening.js';
import { settingsToSave } from './rules/stored-rules.js';
import type { SessionRound } from './session-round.js';

/** Keeps one session's rounds in the store. It never throws: the game matters more than its record. */
export class RoundKeeper {
  private slot?: SaveSlot;
  /** Whether the slot holds the session as it stands. */
  private isWritten = false;
  private trouble?: string;
  private readonly settings = new WeakMap<Edition, Settings>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** The first fault, if there was one. */
  get warning(): string | undefined {
    return this.trouble;
  }

  get isSaved(): boolean {
    return this.isWritten;
  }

  /** Whether another session has taken the round over. */
  get isTakenOver(): boolean {
    return this.isWritten && !this.slot!.isHeld;
  }

  /** Lets other sessions resume what is saved. */
  release(edition: Edition): void {
    this.attempt(edition, () => this.slot?.release());
  }

  /** In the slot of a resumed round, or else in a new one. */
  goOnIn(slot: SaveSlot | undefined): void {
    [this.slot, this.isWritten] = [slot, slot !== undefined];
  }

  leaveBehind(edition: Edition): void {
    this.release(edition);
    this.goOnIn(undefined);
  }

  /** Until its secret is set, only the match is saved. */
  saveRound(current: SessionRound, match: MatchState): void {
    const { edition, round, seats, begun, origin } = current;
    if (!this.isRecorded(origin) || origin.kind === 'puzzle') return;
    const moves = round.phase === 'secret' ? NO_ROUND : round.toMoves();
    this.write(edition, { ...current.facts(), ...seats, ...moves, begun, match });
  }

  /** Between two rounds. The save takes the place of the last round's. */
  saveMatch(edition: Edition, { seats, state: match }: Match): void {
    if (!this.store.recorder.isPersistent) return this.clear(edition);
    const facts = {
      game: edition.game.name,
      id: randomUUID(),
      rules: edition.label(),
      assisted: false,
      ms: 0,
    };
    this.write(edition, { ...facts, ...seats, ...NO_ROUND, begun: false, match });
  }

  clear(edition: Edition): void {
    this.attempt(edition, () => this.slot?.remove());
    this.goOnIn(undefined);
  }

  /** Adds the round to the history, if a person was the breaker. False if that failed. */
  log(current: SessionRound, matchAfter: Match): boolean {
    const { edition, round, origin, seats } = current;
    if (!this.isRecorded(origin) || seats.breaker !== 'human') return true;
    const { won, guesses } = round.outcome!;
    const { secret, moves, replies } = round.toMoves();
    const result = {
      ...current.facts(),
      at: this.clock(),
      won,
      guesses,
      ...(origin.kind !== 'puzzle' && { secret, moves: moves.join(';'), replies }),
      ...(matchAfter.isUnderWay && { match: matchAfter.state }),
    };
    return this.attempt(edition, () => this.store.recorder.log(result, this.settingsOf(edition)));
  }

  private isRecorded(origin: Origin): boolean {
    return !isPractice(origin) && (this.store.recorder.isPersistent || origin.kind === 'daily');
  }

  private write(edition: Edition, save: UnfinishedRound): void {
    const slot = (this.slot ??= this.store.recorder.newSlot(save.game));
    this.isWritten = this.attempt(edition, () =>
      slot.write(save, this.settingsOf(edition), this.clock()),
    );
  }

  private settingsOf(edition: Edition): Settings {
    if (!this.settings.has(edition))
      this.settings.set(edition, settingsToSave(edition.config, edition.game));
    return this.settings.get(edition)!;
  }

  private attempt({ wording }: Edition, work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.trouble ??= `${this.store.explainUnwritten(error, wording)} ${wording.say('gameGoesOn')}`;
      return false;
    }
  }
}

const NO_ROUND = { secret: '', moves: [], undealt: true };
