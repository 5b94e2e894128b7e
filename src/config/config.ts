import { type Token, token } from '../core/token.js';
import type { Code } from '../parts/code.js';
import type { Colour, Listed } from '../parts/rules.js';
import type { Phrases } from '../wording/catalogue.js';
import type { HangmanRules } from './hangman.js';
import { type KEYS, SCHEMA } from './keys.js';
import type { Strategy } from './players.js';
import type { ValuesOf } from './schema.js';
import type { Implementation, Slot } from './slots.js';

type Values = ValuesOf<typeof KEYS>;
type Optional<T> = T extends readonly unknown[] ? T : Partial<T>;

/** What a config file says. Every key is optional. */
export type Settings = { readonly [Name in keyof Values]?: Optional<Values[Name]> };

/** Settings with every key filled in, but not yet checked against each other. */
export type FullSettings = Omit<Values, 'extends' | 'preset'>;

/** The keys whose value in force has another form than in the file. */
interface Resolved {
  /** The file that the rules came from. */
  readonly source: string;
  /** The strategy, if the user has set it. Otherwise a hint is the best move. */
  readonly hintStrategy?: Strategy;
  /** Which encoding was used, for each config file that is not Unicode. */
  readonly readings?: readonly string[];
  /** What is amiss, but does not stop the game. */
  readonly warnings?: readonly string[];
  readonly colours: readonly Colour[];
  readonly exclude: readonly Code[];
  /** `exclude` as it was typed, where a plug-in has to read it. The container has that done. */
  readonly unreadExclusions?: readonly UnreadExclusion[];
  readonly listed?: Listed;
  readonly implementations: Readonly<Record<Slot, Implementation>>;
  readonly messages: Partial<Phrases>;
  readonly hangman: HangmanRules;
}

export interface UnreadExclusion {
  readonly text: string;
  /** Its file and line, to put before an error. */
  readonly place: string;
}

/** The rules in force: checked, and with nothing left out. */
export interface Config extends Omit<FullSettings, keyof Resolved | 'version'>, Resolved {}
export const Config: Token<Config> = token('Config');

export const DEFAULTS = SCHEMA.default as FullSettings;

/** Sections merge key by key. A list, or one slot, is replaced whole. */
export function merge<T extends Settings>(base: T, changes: Settings): T {
  const defined = (values: object): [string, unknown][] =>
    Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  const merged = { ...base } as Record<string, unknown>;
  for (const [name, value] of defined(changes)) {
    const isSection = typeof value === 'object' && !Array.isArray(value);
    merged[name] = isSection
      ? { ...(merged[name] as object), ...Object.fromEntries(defined(value as object)) }
      : value;
  }
  return merged as T;
}
