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
import { errorCode } from '../core/errors.js';
import { Wording } from '../wording/wording.js';
import { explainUnread, keepAside } from './faults.js';
import { readAllFinished, readFinished, writeFinished } from './format.js';
import { DataFolder, type FinishedRound } from './recorder.js';
import { keepRules, readRules } from './rule-files.js';

const NEWLINE = 10;
/** Enough of each end of the log to hold a whole record. */
const PEEK_BYTES = 4096;

interface Span {
  readonly start: number;
  readonly end: number;
}

/** Every finished round, oldest first, and what went wrong in reading them. */
export interface LoggedRounds {
  readonly rounds: readonly FinishedRound[];
  readonly warnings: readonly string[];
}

@injectable()
export class RoundLog {
  private readonly file: string;

  constructor(
    @inject(DataFolder) private readonly folder: string,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.file = join(folder, 'rounds.jsonl');
  }

  append(round: FinishedRound, rules: unknown): void {
    mkdirSync(this.folder, { recursive: true });
    this.withFile('a+', (log) => {
      this.refuseIfNewer(log);
      const settings = round.moves === undefined ? undefined : keepRules(this.folder, rules);
      writeFileSync(log, `\n${writeFinished({ ...round, settings })}\n`);
      fsyncSync(log);
    });
  }

  read(): LoggedRounds {
    try {
      const bytes = this.readAll();
      const whole = readAllFinished(bytes.toString(), this.file);
      const { rounds, warnings } = whole ? { rounds: whole, warnings: [] } : this.salvage(bytes);
      // A round is logged before its save is deleted, so after a crash it can end twice.
      const ids = new Set<string>();
      const isFirst = ({ id }: FinishedRound): boolean => ids.size < ids.add(id).size;
      return { rounds: rounds.filter(isFirst), warnings };
    } catch (error) {
      throw new Error(explainUnread(this.file, error, this.wording), { cause: error });
    }
  }

  /** The stored rules that a finished round names. */
  settingsOf(name: string): unknown {
    return readRules(this.folder, name);
  }

  /** Searches the bytes for the date, which is far quicker than reading every round. */
  triesOn(date: string): FinishedRound[] {
    const tries: FinishedRound[] = [];
    try {
      const bytes = this.readAll();
      for (let at = bytes.indexOf(`"${date}"`); at >= 0; at = bytes.indexOf(`"${date}"`, at + 1)) {
        const end = bytes.indexOf(NEWLINE, at);
        const line = bytes.toString(
          'utf8',
          bytes.lastIndexOf(NEWLINE, at) + 1,
          end < 0 ? undefined : end,
        );
        const round = readFinished(line, this.file);
        if (round) tries.push(round);
      }
    } catch {
      // Whatever is wrong with the log is reported when a round is added to it.
    }
    return tries;
  }

  private salvage(bytes: Buffer): LoggedRounds {
    const rounds: FinishedRound[] = [];
    const damaged: Span[] = [];
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = bytes.indexOf(NEWLINE, start);
      if (end < 0) end = bytes.length;
      const line = end > start ? bytes.toString('utf8', start, end).trim() : '';
      if (line === '') continue;
      const round = readFinished(line, this.file);
      if (!round) damaged.push({ start, end });
      else rounds.push(round);
    }
    return {
      rounds,
      warnings: damaged.length > 0 ? [this.setAside(bytes, damaged)] : [],
    };
  }

  private readAll(): Buffer {
    try {
      return readFileSync(this.file);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return Buffer.alloc(0);
      throw error;
    }
  }

  /** Looks at the two ends only, so that a long history costs a game nothing. */
  private refuseIfNewer(log: number): void {
    for (const position of [0, Math.max(0, fstatSync(log).size - PEEK_BYTES)]) {
      const bytes = Buffer.alloc(PEEK_BYTES);
      const text = bytes.toString('utf8', 0, readSync(log, bytes, 0, PEEK_BYTES, position));
      for (const line of text.split('\n')) if (line) readFinished(line, this.file);
    }
  }

  /** Blanks the lines in place, because rewriting the file could lose another process's append. */
  private setAside(bytes: Buffer, damaged: readonly Span[]): string {
    const copy = Buffer.concat(damaged.map(({ start, end }) => bytes.subarray(start, end + 1)));
    // A last line with no end may still be being written.
    const ended = damaged.filter(({ end }) => end < bytes.length);
    const where = keepAside(this.folder, copy, this.wording, () =>
      this.withFile('r+', (log) => {
        for (const { start, end } of ended) writeSync(log, ' '.repeat(end - start), start);
      }),
    );
    return `${this.wording.say('damagedRecords', { count: damaged.length, file: this.file })} ${where}`;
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
