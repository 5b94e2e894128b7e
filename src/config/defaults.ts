import { DEFAULT_MESSAGES } from '../mastermind/messages.js';
import type { Config, Settings, Slot, SlotSetting } from './config.js';

type Section = 'feedbackLabels' | 'players' | 'messages' | 'hangman';

/** Settings with every key filled in, but not yet checked against each other. */
export type FullSettings = Required<Omit<Settings, Section | 'extends' | 'implementations'>> &
  Pick<Config, Section> & { readonly implementations: Readonly<Record<Slot, SlotSetting>> };

export const DEFAULTS: FullSettings = {
  version: 1,
  pegs: 4,
  colours: 6,
  guesses: 10,
  repeats: true,
  leadingZero: true,
  exclude: [],
  showSecret: false,
  save: true,
  feedbackLabels: { exact: 'Black', partial: 'White', none: 'No pegs' },
  players: { maker: 'computer', breaker: 'human', alternate: false, strategy: 'knuth' },
  implementations: {
    peg: 'colour',
    line: 'letters',
    feedback: 'marks',
    errorChecker: 'standard',
    randomGenerator: 'random',
  },
  messages: DEFAULT_MESSAGES,
  hangman: { misses: 6, difficulty: 'normal' },
};

/** Sections merge key by key. A list, or one slot, is replaced whole. */
export function merge<T extends Settings>(base: T, changes: Settings): T {
  const defined = (section: object): [string, unknown][] =>
    Object.entries(section).filter(([, value]) => value !== undefined && value !== null);
  const merged = { ...base } as Record<string, unknown>;
  for (const [key, value] of defined(changes)) {
    const isSection = typeof value === 'object' && !Array.isArray(value);
    merged[key] = isSection
      ? { ...(merged[key] as object), ...Object.fromEntries(defined(value as object)) }
      : value;
  }
  return merged as T;
}
