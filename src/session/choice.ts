import type { Difficulty } from '../config/hangman.js';
import type { Players } from '../config/players.js';
import { localDate } from '../core/clock.js';
import { range } from '../core/lists.js';
import type { Result } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { Rules } from '../parts/rules.js';
import type { Level } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { Action } from './actions.js';
import type { Game, GameName, View } from './view.js';

/** The rules that a player can change without a file. None of them can name one. */
export interface Options extends Players, Pick<Rules, 'pegs' | 'guesses' | 'repeats'> {
  readonly colours: number;
  readonly misses: number;
  readonly difficulty: Difficulty;
  /** Empty for all words. */
  readonly category: string;
}

export interface Choice extends Partial<Options> {
  /** Without one, the rules that the program was started with. */
  readonly preset?: string;
  readonly daily?: boolean;
  /** Each of these says how the first round starts: an earlier day's puzzle, a puzzle, a challenge's code, a finished round's id. */
  readonly date?: string;
  readonly puzzle?: Level;
  readonly challenge?: string;
  readonly past?: string;
}

/** A preset that stands for the rules of the round that was last resumed. */
export const RESUMED_RULES = 'resumed';

export type OptionValue = string | number | boolean;

/** One of the Options, as a form or a menu offers it. */
export interface Field {
  readonly key: keyof Options;
  readonly label: string;
  /** Without these it is a whole number. */
  readonly choices?: readonly { readonly value: OptionValue; readonly label: string }[];
  readonly minimum?: number;
  readonly maximum?: number;
  /** Why it makes no difference under this config. */
  readonly disabled?: string;
}

export interface Preset {
  /** Empty for the config in force. */
  readonly name: string;
  readonly label: string;
  /** Its board, in a few words. */
  readonly summary: string;
  readonly options: Options;
}

export interface SettingsForm {
  /** What a choice can start from. */
  readonly presets: readonly Preset[];
  readonly fields: readonly Field[];
  /** Of puzzles. None if the game has no puzzles. */
  readonly levels: readonly Level[];
  readonly language: {
    readonly chosen: string;
    readonly choices: readonly { value: string; label: string }[];
  };
}

export interface WaitingRound {
  readonly id: string;
  readonly description: string;
}

/** A Game, ready for its first action. */
export interface Launch {
  readonly game: Game<View>;
  readonly wording: Wording;
  readonly first: Action;
  /** The choice that gives these rules again. */
  readonly choice: Choice;
  /** For a puzzle or a round from the history, which `back` leaves for the sitting before. */
  readonly isVisit?: boolean;
  /** The label that these rules' statistics are kept under. */
  label(): string;
}

/** Gives the front ends a game under the rules that the player asks for. */
export interface GameFactory {
  readonly games: readonly GameName[];
  /** The file that the program's own rules came from. */
  readonly source: string;
  form(game: GameName): SettingsForm;
  create(game: GameName, choice: Choice): Promise<Result<Launch>>;
  gameOfChallenge(code: string): Result<GameName>;
  /** The unfinished rounds that nobody is playing, latest first. */
  waiting(game: GameName): WaitingRound[];
  /** That round, or else the latest one that opens. Each that does not gets a warning. */
  resume(
    game: GameName,
    id: string | undefined,
    warn: (warning: string) => void,
  ): Promise<Result<Launch | undefined>>;
}
export const GameFactory: Token<GameFactory> = token('GameFactory');

/** Today's puzzle under the same rules. */
export function dailyChoice(choice: Choice): Choice {
  return { ...choice, maker: 'computer', breaker: 'human', alternate: false, daily: true };
}

/** A preset starts afresh, but the players stay. */
export function presetChoice(
  { maker, breaker, alternate, strategy }: Choice,
  preset: string,
): Choice {
  return { preset, maker, breaker, alternate, strategy };
}

export function isVisit({ puzzle, past }: Choice): boolean {
  return (puzzle ?? past) !== undefined;
}

export function puzzleChoice(choice: Choice, puzzle: Level): Choice {
  return { ...dailyChoice(choice), daily: false, puzzle };
}

/** The days before today that the menus offer, latest first. */
export function earlierDates(now: number): string[] {
  const noon = new Date(now).setHours(12);
  return range(14).map((back) => localDate(noon - (back + 1) * 86_400_000));
}
