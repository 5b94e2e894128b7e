import type { Config } from '../config/config.js';
import { type Token, token } from '../core/token.js';
import type { GameName } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { Options } from './choice.js';
import type { RoundDescriber, RoundFactory } from './game-round.js';
import type { ChallengeFormat } from './rules/challenge-code.js';
import type { Rule } from './rules/rule.js';
import type { Session } from './view.js';

/** What the rest of the program knows of one game. */
export interface GameDefinition {
  readonly name: GameName;
  readonly rules: readonly Rule[];
  readonly presets: readonly string[];
  readonly challenge: ChallengeFormat;
  /** A preset's rules, in a few words. */
  summarise(options: Options, wording: Wording): string;
  /** Why these values do not go together. */
  checkOptions?(options: Options, wording: Wording): string | undefined;
  /** For a game whose rules follow the language in force. Unless forced, one that the config names stays. */
  inLanguage?(config: Config, language: string, isForced?: boolean): Config;
  /** For a saved round: the config without a file that is gone, and a warning. */
  withoutMissingFiles?(config: Config, wording: Wording): { config: Config; warning?: string };
}
/** Within a session: the game that it plays. */
export const GameDefinition: Token<GameDefinition> = token('GameDefinition');

/** A game with the classes that one container has bound for it. */
export interface WiredGame extends GameDefinition {
  newSession(): Session;
  newRoundFactory(): RoundFactory;
  newDescriber(): RoundDescriber;
}
export const WiredGame: Token<WiredGame> = token('WiredGame');

/** Bound once for each game whose RoundFactory can make deduction puzzles. */
export const GameWithPuzzles: Token<GameName> = token('GameWithPuzzles');
