import type { Newable } from 'inversify';
import type { Config } from '../config/config.js';
import type { Token } from '../core/token.js';
import type { Presenter } from '../terminal/presenter.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Wording } from '../wording/wording.js';
import type { Options } from './choice.js';
import type { RoundFactory } from './game-round.js';
import type { Game, GameName, View } from './view.js';

/** All that the program needs to know of one game. The page has its own list, in web/page/app.tsx. */
export interface GameDefinition {
  readonly name: GameName;
  readonly token: Token<Game<View>>;
  /** Deals its rounds, and gives its label and its view. */
  readonly dealer: Newable<RoundFactory>;
  /** Puts it into words and pictures in the terminal. */
  readonly presenter: new (wording: Wording) => Presenter;

  /** Whether the presets are rules of this game. */
  readonly hasPresets: boolean;
  readonly hasPuzzles?: boolean;
  /** What its settings offer, each with its label. */
  readonly options: Readonly<Partial<Record<keyof Options, PhraseKey>>>;
  /** A preset's rules, in a few words. */
  summarise(options: Options, wording: Wording): string;
  /** The values of an option that only the rules in force can tell. */
  valuesOf?(option: keyof Options, config: Config, wording: Wording): readonly string[] | undefined;
  /** The config for a new sitting, where the rules follow the language in force. */
  inLanguage?(config: Config, language: string): Config;
  /** Why an option makes no difference under this config. */
  pointless?(option: keyof Options, config: Config): PhraseKey | undefined;
  /** For a saved round: the config without a file that is gone, and a warning. */
  withoutMissingFiles?(config: Config, wording: Wording): { config: Config; warning?: string };
}
