import type { Level } from '../config/games.js';
import { localDate } from '../core/clock.js';
import { range } from '../core/lists.js';
import type { OptionValue } from './rules/rule.js';

/** The values of the rules that a player can change without a file, by `nameOfRule`. */
export type Options = Readonly<Record<string, OptionValue>>;

/** What a player asks to play: a preset, any Options to change, and how the first round starts. */
export interface Choice {
  readonly [option: string]: OptionValue | undefined;
  /** Without one, the rules that the program was started with. */
  readonly preset?: string;
  readonly daily?: boolean;
  /** With `daily`: an earlier day. */
  readonly date?: string;
  readonly puzzle?: Level;
  /** A challenge's code. */
  readonly challenge?: string;
  /** A finished round's id. */
  readonly past?: string;
}

/** One of the Options, as a form or a menu offers it. */
export interface Field {
  readonly key: string;
  readonly label: string;
  /** Without these it is a whole number. */
  readonly choices?: readonly { readonly value: OptionValue; readonly label: string }[];
  readonly minimum?: number;
  readonly maximum?: number;
  /** Why it makes no difference under this config. */
  readonly disabled?: string;
  readonly staysWithPreset?: boolean;
}

export interface Preset {
  /** Empty for the config in force. */
  readonly name: string;
  readonly label: string;
  /** Its board, in a few words. */
  readonly summary: string;
  readonly options: Options;
  /** The fields that mean nothing under it. */
  readonly unused: readonly string[];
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
  /** A daily puzzle may not, because it would then get a second first try. */
  readonly mayBeDiscarded: boolean;
}

/** Today's puzzle under the same rules. */
export function dailyChoice(choice: Choice): Choice {
  return { ...choice, maker: 'computer', breaker: 'human', alternate: false, daily: true };
}

/** A preset starts afresh, but how the player likes to play stays. */
export function presetChoice(choice: Choice, preset: string, fields: readonly Field[]): Choice {
  const kept = fields.filter(({ staysWithPreset }) => staysWithPreset);
  return { preset, ...Object.fromEntries(kept.map(({ key }) => [key, choice[key]])) };
}

export function isTemporary({ puzzle, past }: Choice): boolean {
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
