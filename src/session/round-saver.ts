import { randomUUID } from 'node:crypto';
import type { Seats } from '../config/players.js';
import type { Clock } from '../core/clock.js';
import { Stopwatch } from '../core/stopwatch.js';
import type { Recorder, RoundFacts, RoundId, UnfinishedRound } from '../store/recorder.js';
import type { GameRound, Moves, Outcome, RoundFactory, RoundSetup } from './game-round.js';
import type { MatchState } from './match.js';

/** How a round starts: with nothing known, as a fresh daily puzzle, or from a save. */
export interface Opening extends Partial<UnfinishedRound>, Pick<RoundSetup, 'insteadOf'> {
  /** A retry, or a round from the history. It is neither saved nor counted. */
  readonly isPractice?: boolean;
  /** The date of a round from the history. */
  readonly playedOn?: string;
}

/** What a sitting knows of one round beside its moves, and tells the Recorder. */
export class RoundRecord {
  readonly id: string;
  assisted: boolean;
  /** Whether a guess was ever made. From then on, leaving the round is a loss. */
  begun: boolean;
  isKept: boolean;
  readonly stopwatch: Stopwatch;

  constructor(
    readonly opening: Opening & Seats,
    private readonly dealer: RoundFactory,
    private readonly recorder: Recorder,
    private readonly clock: Clock,
  ) {
    this.id = opening.id ?? randomUUID();
    this.assisted = opening.assisted ?? false;
    this.begun = opening.begun ?? false;
    this.isKept = opening.id !== undefined;
    this.stopwatch = new Stopwatch(clock, opening.ms ?? 0);
  }

  get seats(): Seats {
    return { maker: this.opening.maker, breaker: this.opening.breaker };
  }

  get daily(): string | undefined {
    return this.opening.daily;
  }

  get key(): RoundId {
    return { game: this.dealer.game, id: this.id };
  }

  /** Whether another sitting has taken the round over. */
  get isLost(): boolean {
    return this.isKept && !this.recorder.holds(this.key);
  }

  facts(): RoundFacts {
    const { rules = this.dealer.label(), maker, daily, retry, late, puzzle } = this.opening;
    return {
      ...this.key,
      rules,
      maker,
      assisted: this.assisted,
      ms: this.stopwatch.read(),
      daily,
      retry,
      late,
      puzzle,
    };
  }

  /** Without a round, or before its secret is set, only the match is kept. */
  keep(match: MatchState, round?: GameRound): void {
    if (!this.isWanted || this.opening.puzzle) return;
    const moves =
      round && round.phase !== 'secret' ? round.record() : { secret: '', moves: [], undealt: true };
    this.isKept = this.recorder.keep({
      ...this.facts(),
      ...this.seats,
      ...moves,
      begun: this.begun,
      match,
    });
  }

  /** Only a round that a person broke, and that counts, goes into the statistics. */
  close(outcome?: Outcome, round?: GameRound): void {
    if (!this.isWanted) return;
    const { won, guesses } = outcome ?? {};
    const { secret, moves } =
      round && !this.opening.puzzle ? round.record() : ({} as Partial<Moves>);
    const isResult = outcome && this.opening.breaker === 'human';
    this.recorder.close(
      this.key,
      isResult
        ? {
            ...this.facts(),
            at: this.clock(),
            won: won!,
            guesses: guesses!,
            secret,
            moves: moves?.join(';'),
          }
        : undefined,
    );
    this.isKept = false;
  }

  release(): void {
    this.recorder.release(this.key);
  }

  /** Working out the rules' label calls the parts, which a test with spies would not expect. */
  private get isWanted(): boolean {
    return !this.opening.isPractice && (this.recorder.isLasting || this.daily !== undefined);
  }
}
