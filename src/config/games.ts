// The names that configs, flags and stored rounds use. They lie below the store, which checks them.
import type { PhraseKey } from '../wording/keys.js';

export const GAME_NAMES = ['mastermind', 'hangman'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const LEVELS = ['easy', 'normal', 'hard'] as const;
/** Of a deduction puzzle. */
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, PhraseKey>> = {
  easy: 'levelEasy',
  normal: 'levelNormal',
  hard: 'levelHard',
};
