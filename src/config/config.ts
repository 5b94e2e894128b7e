import type { Players } from '../game/seats.js';
import type { HangmanRules } from '../hangman/rules.js';
import type { Messages } from '../mastermind/messages.js';
import type { ColourEntry } from '../mastermind/palette.js';
import type { Rules } from '../mastermind/rules.js';

export const SLOTS = ['peg', 'line', 'feedback', 'errorChecker', 'randomGenerator'] as const;
export type Slot = (typeof SLOTS)[number];

export interface Implementation {
  /** The name of a built-in, or the absolute path of a user's module. */
  readonly use: string;
  readonly options: Readonly<Record<string, unknown>>;
}

/** The rules in force: checked, and with nothing left out. */
export interface Config extends Rules {
  /** The file that they came from. */
  readonly source: string;
  readonly showSecret: boolean;
  readonly save: boolean;
  readonly players: Players;
  readonly implementations: Readonly<Record<Slot, Implementation>>;
  readonly hangman: HangmanRules;
}

export type SlotSetting = string | { readonly use: string; readonly [option: string]: unknown };

/** What a config file says. Every key is optional. */
export interface Settings {
  readonly version?: number;
  readonly extends?: string;
  readonly pegs?: number;
  readonly colours?: number | readonly (string | ColourEntry)[];
  readonly guesses?: number;
  readonly repeats?: Rules['repeats'];
  readonly leadingZero?: boolean;
  readonly exclude?: readonly string[];
  readonly showSecret?: boolean;
  readonly save?: boolean;
  readonly feedbackLabels?: Partial<Rules['feedbackLabels']>;
  readonly players?: Partial<Players>;
  readonly implementations?: { readonly [S in Slot]?: SlotSetting };
  readonly messages?: Partial<Messages>;
  readonly hangman?: Partial<HangmanRules>;
}

/** No built-in has a dot or a slash in its name. */
export function isPlugIn(use: string): boolean {
  return /[./\\]/.test(use);
}
