import { inject, injectable } from 'inversify';
import { Clock } from '../core/clock.js';
import { reasonOf } from '../core/errors.js';
import { type Token, token } from '../core/token.js';
import type { GameName } from '../game/game.js';
import type { FinishedRound, Recorder, RoundFacts, UnfinishedRound } from '../game/recorder.js';
import { DataFolder } from './data-folder.js';
import { NewerFormatError } from './format.js';
import { RoundLog } from './round-log.js';
import { Saves } from './saves.js';

/** The rules that go into each game's saves. */
export type SavedSettings = (game: GameName) => unknown;
export const SavedSettings: Token<SavedSettings> = token('SavedSettings');

@injectable()
export class FileRecorder implements Recorder {
  readonly warnings: string[] = [];

  constructor(
    @inject(Saves) private readonly saves: Saves,
    @inject(RoundLog) private readonly log: RoundLog,
    @inject(SavedSettings) private readonly settingsOf: SavedSettings,
    @inject(DataFolder) private readonly folder: string,
    @inject(Clock) private readonly clock: Clock,
  ) {}

  keep(round: UnfinishedRound): boolean {
    return this.attempt(() =>
      this.saves.write({ ...round, at: this.clock(), settings: this.settingsOf(round.game) }),
    );
  }

  /** If the result cannot be logged, the save stays, and the round can be finished another day. */
  close(round: RoundFacts, result?: FinishedRound): void {
    if (!result || this.attempt(() => this.log.append(result)))
      this.attempt(() => this.saves.remove(round));
  }

  release(round: RoundFacts): void {
    this.attempt(() => this.saves.release(round));
  }

  hasTried({ game, daily, rules }: RoundFacts): boolean {
    return [...this.saves.all(game), ...this.log.recent()].some(
      (round) => round.game === game && round.daily === daily && round.rules === rules,
    );
  }

  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      const cause =
        error instanceof NewerFormatError
          ? error.message
          : `Cannot save in ${this.folder}: ${reasonOf(error)}.`;
      this.warnings[0] ??= `${cause} The game goes on, but may not be recorded.`;
      return false;
    }
  }
}
