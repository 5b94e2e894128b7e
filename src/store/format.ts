import { GAME_NAMES, type GameName } from '../config/games.js';
import { BREAKERS, MAKERS } from '../config/players.js';
import { isCount } from '../core/lists.js';
import type { FinishedRound, RoundFacts, UnfinishedRound } from './recorder.js';

/** Version 2 adds a finished round's moves and rules, and a save's notes, holder and match between rounds. */
const FINISHED_VERSION = 2;
const SAVE_VERSION = 2;
/** Counts the changes in what stored rules mean. Unlike a version, it locks no earlier release out. */
const REVISION = 1;

/** The end of the year 9999. A later date could not be shown. */
const LATEST_TIME = Date.UTC(9999, 11, 31);

export interface Save extends UnfinishedRound {
  readonly version: number;
  readonly revision?: number;
  /** The process that wrote it, told from any later one with the same id. */
  readonly holder?: string;
  /** When it was written. */
  readonly at: number;
  /** The rules that the round began with, in the form of a config file. */
  readonly settings: unknown;
}

/** Data that this version must neither read nor change. */
export class NewerFormatError extends Error {
  constructor(readonly file: string) {
    super(`${file} was written by a newer version of Mastermind.`);
  }
}

type Fields = Readonly<Record<string, unknown>>;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `undefined` if the record is damaged. */
function fieldsOf(record: unknown, file: string, newest: number): Fields | undefined {
  const fields = record as Fields | null | undefined;
  if (typeof fields?.version === 'number' && fields.version > newest)
    throw new NewerFormatError(file);
  return isCount(fields?.version) && fields.version > 0 && hasFacts(fields) ? fields : undefined;
}

function hasFacts({ id, game, rules, maker, assisted, ms, at, daily }: Fields): boolean {
  return (
    typeof id === 'string' &&
    /^[\w-]+$/.test(id) &&
    GAME_NAMES.includes(game as GameName) &&
    MAKERS.includes(maker as RoundFacts['maker']) &&
    typeof rules === 'string' &&
    typeof assisted === 'boolean' &&
    isTime(ms) &&
    isTime(at) &&
    (daily === undefined || typeof daily === 'string')
  );
}

/** A Clock may give fractions. */
function isTime(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= LATEST_TIME;
}

function isPairOfCounts(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && value.every(isCount);
}

function isMatch(value: unknown): boolean {
  const { turn, points, wins = [0, 0], unpaired = 0 } = Object(value) as Fields;
  return isCount(turn) && isCount(unpaired) && isPairOfCounts(points) && isPairOfCounts(wins);
}

function isTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

export function writeFinished(round: FinishedRound): string {
  return JSON.stringify({ version: FINISHED_VERSION, revision: REVISION, ...round });
}

export function readFinished(text: string, file: string): FinishedRound | undefined {
  const fields = fieldsOf(parse(text), file, FINISHED_VERSION);
  const isWhole =
    typeof fields?.won === 'boolean' &&
    isCount(fields.guesses) &&
    fields.guesses <= 1000 &&
    (fields.match === undefined || isMatch(fields.match)) &&
    (fields.moves === undefined ||
      (typeof fields.moves === 'string' && typeof fields.secret === 'string'));
  return isWhole ? (fields as unknown as FinishedRound) : undefined;
}

export function writeSave(save: Omit<Save, 'version'>): string {
  const secret = mask(Buffer.from(save.secret), save.id).toString('base64');
  return `${JSON.stringify({ version: SAVE_VERSION, revision: REVISION, ...save, secret })}\n`;
}

export function readSave(text: string, file: string): Save | undefined {
  const save = fieldsOf(parse(text), file, SAVE_VERSION) as Partial<Save> | undefined;

  const isWhole =
    typeof save?.secret === 'string' &&
    isTexts(save.moves) &&
    BREAKERS.includes(save.breaker!) &&
    isMatch(save.match) &&
    typeof save.settings === 'object';
  if (!isWhole) return undefined;
  return {
    ...(save as Save),
    settings: migrateSettings(save.settings, save.revision),
    secret: mask(Buffer.from(save.secret, 'base64'), save.id!).toString(),
  };
}

/** Before revision 1, a list of one's own was played with the same letters in every language. */
export function migrateSettings(settings: unknown, revision: number = 0): unknown {
  const hangman = (settings as { hangman?: Fields } | null | undefined)?.hangman;
  return revision < 1 && hangman?.words && hangman.language === 'es'
    ? { ...(settings as Fields), hangman: { ...hangman, language: 'en' } }
    : settings;
}

/** Keeps a secret from a passing glance, no more. Masking twice gives the bytes back. */
function mask(bytes: Buffer, id: string): Buffer {
  return Buffer.from(bytes.map((byte, at) => byte ^ id.charCodeAt(at % id.length) ^ 0xa5));
}
