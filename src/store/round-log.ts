// One JSON line for each finished round. Lines are only ever appended, each in a single write, so
// processes need no lock; each starts on a new line, so a torn one cannot spoil the next.
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { type Task, runAtOnce } from '../core/task.js';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { migrateSettings, readFinished, writeFinished } from './format.js';
import type { FinishedRound } from './recorder.js';
import { keepRules, readRules } from './rule-files.js';

/** Enough of each end of the log to hold a whole record. */
const PEEK_BYTES = 4096;

export interface LogContents {
  /** Oldest first. */
  readonly rounds: readonly FinishedRound[];
  /** The numbers of the lines that are no record. */
  readonly damaged: readonly number[];
}

export class RoundLog {
  readonly file: string;

  constructor(private readonly folder: string) {
    this.file = join(folder, 'rounds.jsonl');
  }

  append(round: FinishedRound, rules: unknown): void {
    mkdirSync(this.folder, PRIVATE_FOLDER);
    const log = openSync(this.file, 'a+');
    try {
      this.refuseIfNewer(log);
      const settings = round.moves === undefined ? undefined : keepRules(this.folder, rules);
      writeFileSync(log, `\n${writeFinished({ ...round, settings })}\n`);
      fsyncSync(log);
    } finally {
      closeSync(log);
    }
  }

  /** With `text`, only the lines that hold it are parsed, which is far quicker. */
  read(text: string = ''): LogContents {
    return runAtOnce(this.readGradually(text));
  }

  *readGradually(text: string): Task<LogContents> {
    const rounds = new Map<string, FinishedRound>();
    const damaged: number[] = [];
    const lines = existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n') : [];
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index]!;
      if (index % 1024 === 1023) yield;
      if (!line.includes(text) || line.trim() === '') continue;
      const round = readFinished(line.trim(), this.file);
      if (!round) damaged.push(index + 1);
      // After a crash, an earlier release could log a round twice.
      else if (!rounds.has(round.id)) rounds.set(round.id, round);
    }
    return { rounds: [...rounds.values()], damaged };
  }

  /** The rounds that have this text as a value. */
  search(value: string): FinishedRound[] {
    try {
      return this.read(`"${value}"`).rounds.filter((round) => Object.values(round).includes(value));
    } catch {
      // Whatever is wrong with the log is reported when a round is added to it.
      return [];
    }
  }

  /** The rounds that have these ids, in one pass over a log that may be very long. */
  findAll(ids: readonly string[]): Map<string, FinishedRound> {
    const found = new Map<string, FinishedRound>();
    if (ids.length === 0) return found;
    try {
      const bytes = readFileSync(this.file);
      // An id is letters, digits and hyphens, so as a pattern it stands for itself.
      for (const { index } of bytes
        .toString('latin1')
        .matchAll(new RegExp(`"id":"(?:${ids.join('|')})"`, 'g'))) {
        const end = bytes.indexOf('\n', index);
        const round = readFinished(
          bytes.toString('utf8', bytes.lastIndexOf('\n', index) + 1, end < 0 ? undefined : end),
          this.file,
        );
        if (round && !found.has(round.id)) found.set(round.id, round);
      }
    } catch {
      // As in `search`.
    }
    return found;
  }

  /** The stored rules that a finished round names. */
  settingsOf({ settings, revision }: FinishedRound): unknown {
    return settings && migrateSettings(readRules(this.folder, settings), revision);
  }

  /** Looks at the two ends only, so that a long history costs a game nothing. */
  private refuseIfNewer(log: number): void {
    const bytes = Buffer.alloc(PEEK_BYTES);
    for (const start of [0, Math.max(0, fstatSync(log).size - PEEK_BYTES)]) {
      const text = bytes.toString('utf8', 0, readSync(log, bytes, 0, PEEK_BYTES, start));
      for (const line of text.split('\n')) if (line) readFinished(line, this.file);
    }
  }
}
