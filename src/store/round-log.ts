// One JSON line for each finished round. Lines are only ever appended, each in a single write, so
// processes need no lock; each starts on a new line, so a torn one cannot spoil the next.
import {
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from 'inversify';
import { errorCode, reasonOf } from '../core/errors.js';
import { counted } from '../core/text.js';
import type { FinishedRound } from '../game/recorder.js';
import type { History } from '../game/statistics.js';
import { keepAside } from './damaged.js';
import { DataFolder } from './data-folder.js';
import { readFinished, writeFinished } from './format.js';

const NEWLINE = 10;
/** Enough of each end of the log to hold a whole record. */
const PEEK_BYTES = 4096;
/** A few hundred rounds. */
const RECENT_BYTES = 64 * 1024;

interface Span {
  readonly start: number;
  readonly end: number;
}

@injectable()
export class RoundLog implements History {
  private readonly file: string;

  constructor(@inject(DataFolder) private readonly folder: string) {
    this.file = join(folder, 'rounds.jsonl');
  }

  append(round: FinishedRound): void {
    mkdirSync(this.folder, { recursive: true });
    this.withFile('a+', (log) => {
      this.refuseIfNewer(log);
      writeFileSync(log, `\n${writeFinished(round)}\n`);
      fsyncSync(log);
    });
  }

  read(): ReturnType<History['read']> {
    const bytes = this.readAll();
    const rounds = new Map<string, FinishedRound>();
    const damaged: Span[] = [];
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = bytes.indexOf(NEWLINE, start);
      if (end < 0) end = bytes.length;
      const line = end > start ? bytes.toString('utf8', start, end).trim() : '';
      if (line === '') continue;
      const round = readFinished(line, this.file);
      if (!round) damaged.push({ start, end });
      // A round is logged before its save is deleted, so after a crash it can end twice.
      else if (!rounds.has(round.id)) rounds.set(round.id, round);
    }
    return {
      rounds: [...rounds.values()],
      warnings: damaged.length > 0 ? [this.setAside(bytes, damaged)] : [],
    };
  }

  /** The last rounds that can be read, at the same cost however long the history is. */
  recent(): FinishedRound[] {
    try {
      return this.withFile('r', (log) => this.peek(log, 'end', RECENT_BYTES));
    } catch {
      return [];
    }
  }

  private readAll(): Buffer {
    try {
      return readFileSync(this.file);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return Buffer.alloc(0);
      throw new Error(`Cannot read ${this.file}: ${reasonOf(error)}.`, { cause: error });
    }
  }

  /** Looks at the two ends only, so that a long history costs a game nothing. */
  private refuseIfNewer(log: number): void {
    this.peek(log, 'start', PEEK_BYTES);
    this.peek(log, 'end', PEEK_BYTES);
  }

  private peek(log: number, side: 'start' | 'end', length: number): FinishedRound[] {
    const bytes = Buffer.alloc(length);
    const position = side === 'start' ? 0 : Math.max(0, fstatSync(log).size - length);
    const text = bytes.toString('utf8', 0, readSync(log, bytes, 0, length, position));
    return text.split('\n').flatMap((line) => (line && readFinished(line, this.file)) || []);
  }

  /** Blanks the lines in place, because rewriting the file could lose another process's append. */
  private setAside(bytes: Buffer, damaged: readonly Span[]): string {
    const copy = Buffer.concat(damaged.map(({ start, end }) => bytes.subarray(start, end + 1)));
    // A last line with no end may still be being written.
    const ended = damaged.filter(({ end }) => end < bytes.length);
    const where = keepAside(this.folder, copy, () =>
      this.withFile('r+', (log) => {
        for (const { start, end } of ended) writeSync(log, ' '.repeat(end - start), start);
      }),
    );
    return `Skipped ${counted(damaged.length, 'damaged record')} in ${this.file}. ${where}`;
  }

  private withFile<T>(flags: string, work: (log: number) => T): T {
    const log = openSync(this.file, flags);
    try {
      return work(log);
    } finally {
      closeSync(log);
    }
  }
}
