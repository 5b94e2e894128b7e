import { randomUUID } from 'node:crypto';
import type { Settings } from '../config/config.js';
import type { Clock } from '../core/clock.js';
import type { SaveSlot, UnfinishedRound } from '../store/recorder.js';
import type { Store } from '../store/store.js';
import type { Edition } from './edition.js';
import type { Match } from './match.js';
import { settingsToSave } from './rules/stored-rules.js';
import type { SessionRound } from './session-round.js';

const NO_ROUND = { secret: '', moves: [], undealt: true };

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

  /** A new round is saved from its first move, unless there is something to keep before that. */
  noteStart(current: SessionRound): void {
    if (this.isWritten || (current.traits.hasOneTry && current.assisted)) this.save(current);
  }

  /** Until its secret is set, only the match is saved. */
  save(current: SessionRound): void {
    const { edition, round, seats, begun, traits, matchBefore } = current;
    if (!traits.isSaved || !this.isRecorded(current)) return;
    const moves = round.phase === 'secret' ? NO_ROUND : round.toMoves();
    this.write(edition, {
      ...current.facts(),
      ...seats,
      ...moves,
      begun,
      match: matchBefore.state,
    });
  }

  /** Logs a finished round, and leaves only what is needed to go on with its match. */
  noteEnd(current: SessionRound, match: Match): void {
    const { edition, isCounted } = current;
    // If the result can be kept nowhere, the last save is better than nothing.
    if (isCounted && !this.log(current, match)) this.leaveBehind(edition);
    if (match.isUnderWay && this.store.recorder.isPersistent) this.saveMatch(edition, match);
    else this.clear(edition);
  }

  /** Leaves the unfinished round, with its time so far, or the match for a later session. */
  putAway(edition: Edition, unfinished: SessionRound | undefined): void {
    if (unfinished && (this.isWritten || unfinished.begun) && !this.isTakenOver)
      this.save(unfinished);
    this.attempt(edition, () => this.slot?.release());
  }

  /** In the slot of a resumed round, or else in a new one. */
  goOnIn(slot: SaveSlot | undefined): void {
    this.slot = slot;
    this.isWritten = slot !== undefined;
  }

  /** Lets other sessions resume what is saved. */
  leaveBehind(edition: Edition): void {
    this.putAway(edition, undefined);
    this.goOnIn(undefined);
  }

  clear(edition: Edition): void {
    this.attempt(edition, () => this.slot?.remove());
    this.goOnIn(undefined);
  }

  /** Between two rounds. The save takes the place of the last round's. */
  private saveMatch(edition: Edition, { seats, state: match }: Match): void {
    const facts = {
      game: edition.game.name,
      id: randomUUID(),
      rules: edition.label(),
      assisted: false,
      ms: 0,
    };
    this.write(edition, { ...facts, ...seats, ...NO_ROUND, begun: false, match });
  }

  /** Adds the round to the history, if a person was the breaker. False if that failed. */
  private log(current: SessionRound, matchAfter: Match): boolean {
    const { edition, round, traits, seats } = current;
    if (!this.isRecorded(current) || seats.breaker !== 'human') return true;
    const { won, guesses } = round.outcome!;
    const { secret, moves, replies } = round.toMoves();
    const result = {
      ...current.facts(),
      at: this.clock(),
      won,
      guesses,
      ...(traits.isSaved && { secret, moves: moves.join(';'), replies }),
      ...(matchAfter.isUnderWay && { match: matchAfter.state }),
    };
    const { recorder } = this.store;
    return (
      this.attempt(edition, () => recorder.log(result, this.settingsOf(edition))) ||
      this.attempt(edition, () => recorder.logLater(result, this.settingsOf(edition)))
    );
  }

  /** Even with no data folder, a daily puzzle has one first try for as long as the program runs. */
  private isRecorded({ traits }: SessionRound): boolean {
    return this.store.recorder.isPersistent || traits.hasOneTry === true;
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
