import type { Config } from '../config/config.js';
import type { GameName, Level } from '../config/games.js';
import type { Wording } from '../wording/wording.js';
import type { Options } from './choice.js';
import type { ChallengeFormat } from './rules/challenge-code.js';
import type { OptionValue, RuleSpec } from './rules/rule.js';

/** What the rest of the program knows of one game. */
export interface GameDefinition {
  readonly name: GameName;
  readonly rules: readonly RuleSpec[];
  readonly presets: readonly string[];
  /** Of its deduction puzzles. */
  readonly levels: readonly Level[];
  readonly challenge: ChallengeFormat;
  /** A preset's rules, in a few words. */
  summarise(options: Options, wording: Wording): string;
  /** The flags that give the rules of this label, if flags can say them all. */
  flagsFor(
    config: Config,
    label: string,
  ): Readonly<Record<string, OptionValue | undefined>> | undefined;
  /** Why these values do not go together. */
  checkOptions?(options: Options, wording: Wording): string | undefined;
  /** For a game whose words follow the language in force, unless `configured` names another. */
  inLanguage?(config: Config, language: string, configured?: Config): Config;
  /** Whether its secrets are the built-in words of a language. */
  hasTranslatedWords?(config: Config): boolean;
  /** For a saved round: the config without a file that is gone, and a warning. */
  withoutMissingFiles?(config: Config, wording: Wording): { config: Config; warning?: string };
}
