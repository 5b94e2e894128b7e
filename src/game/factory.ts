import type { Result } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { Difficulty } from '../hangman/difficulty.js';
import type { Rules } from '../mastermind/rules.js';
import type { Game, GameName, View } from './game.js';
import type { Players } from './seats.js';

/** The rules that a player can change without a file. None of them can name one. */
export interface Options extends Players, Pick<Rules, 'pegs' | 'guesses' | 'repeats'> {
  readonly colours: number;
  readonly misses: number;
  readonly difficulty: Difficulty;
}

export interface Choice extends Partial<Options> {
  /** Without one, the rules that the program was started with. */
  readonly preset?: string;
  readonly daily?: boolean;
}

/** For whoever needs a game under other rules than those of its own container. */
export interface GameFactory {
  /** What each choice starts from. The first, with an empty name, is the config in force. */
  presets(): readonly { readonly name: string; readonly options: Options }[];
  create(game: GameName, choice: Choice): Promise<Result<Game<View>>>;
  /** Whether an unfinished round is waiting. */
  canResume(game: GameName): boolean;
  /** The latest unfinished round under its own rules, if there is one. */
  resume(game: GameName, warn: (warning: string) => void): Promise<Result<Game<View> | undefined>>;
}
export const GameFactory: Token<GameFactory> = token('GameFactory');
