// One JSON line for each finished round. Lines are only ever appended, each in a single write, so
// processes need no lock; each starts on a new line, so a torn one cannot spoil the next.
import {
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from 'inversify';
import { errorCode } from '../core/errors.js';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { Wording } from '../wording/wording.js';
import { explainUnread, keepAside } from './faults.js';
import { migrateSettings, readFinished, writeFinished } from './format.js';
import { IdSet } from './id-set.js';
import { type Block, NEWLINE, type Span, blocksOf, readSpan } from './log-blocks.js';
import { DataFolder, type FinishedRound } from './recorder.js';
import { keepRules, readRules } from './rule-files.js';

/** Enough of each end of the log to hold a whole record. */
const PEEK_BYTES = 4096;

/** The finished rounds, to be read from the latest back. */
export interface LatestFirst {
  readonly count: number;
  readonly rounds: Iterable<FinishedRound>;
}

/** A block's place in the log, and the places in it of the rounds that had ended before. */
interface CheckedBlock extends Span {
  readonly repeats: readonly number[];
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
    mkdirSync(this.folder, PRIVATE_FOLDER);
    this.withFile('a+', (log) => {
      this.refuseIfNewer(log);
      const settings = round.moves === undefined ? undefined : keepRules(this.folder, rules);
      writeFileSync(log, `\n${writeFinished({ ...round, settings })}\n`);
      fsyncSync(log);
    });
  }

  /** Visits every round, oldest first, and gives what went wrong in reading them. */
  read(visit: (round: FinishedRound) => void): string[] {
    return this.check(visit).warnings;
  }

  latestFirst(isWanted: (round: FinishedRound) => boolean): LatestFirst {
    let count = 0;
    const { blocks } = this.check((round) => (count += Number(isWanted(round))));
    return { count, rounds: this.reversed(blocks, isWanted) };
  }

  /** The rounds that have this text as a value. Searching the bytes is far quicker than parsing. */
  search(value: string): FinishedRound[] {
    const found: FinishedRound[] = [];
    try {
      this.withFile('r', (log) => {
        for (const block of blocksOf(log))
          if (block.bytes.includes(`"${value}"`))
            found.push(
              ...this.parse(block).filter((round) => Object.values(round).includes(value)),
            );
      });
    } catch {
      // Whatever is wrong with the log is reported when a round is added to it.
    }
    return found;
  }

  /** The stored rules that a finished round names. */
  settingsOf({ settings, revision }: FinishedRound): unknown {
    return settings && migrateSettings(readRules(this.folder, settings), revision);
  }

  private check(visit: (round: FinishedRound) => void): {
    blocks: CheckedBlock[];
    warnings: string[];
  } {
    const blocks: CheckedBlock[] = [];
    const damaged: Block[] = [];
    const ids = new IdSet();
    try {
      this.withFile('r', (log) => {
        for (const block of blocksOf(log)) {
          const repeats: number[] = [];
          // A round is logged before its save is deleted, so after a crash it can end twice.
          this.parse(block, damaged).forEach((round, at) =>
            ids.add(round.id) ? visit(round) : repeats.push(at),
          );
          blocks.push({ start: block.start, end: block.end, repeats });
        }
      });
    } catch (error) {
      if (errorCode(error) !== 'ENOENT')
        throw new Error(explainUnread(this.file, error, this.wording), { cause: error });
    }
    return { blocks, warnings: damaged.length > 0 ? [this.setAside(damaged)] : [] };
  }

  private *reversed(
    blocks: readonly CheckedBlock[],
    isWanted: (round: FinishedRound) => boolean,
  ): Generator<FinishedRound> {
    for (const block of blocks.toReversed()) {
      const bytes = this.withFile('r', (log) => readSpan(log, block));
      yield* this.parse({ ...block, bytes })
        .filter((round, at) => isWanted(round) && !block.repeats.includes(at))
        .reverse();
    }
  }

  /** Adds each line that is no record to `damaged`. */
  private parse({ start, bytes }: Block, damaged: Block[] = []): FinishedRound[] {
    const rounds: FinishedRound[] = [];
    const damagedLines: number[] = [];
    bytes
      .toString()
      .split('\n')
      .forEach((text, index) => {
        const line = text.trim();
        if (line === '') return;
        const round = readFinished(line, this.file);
        if (round) rounds.push(round);
        else damagedLines.push(index);
      });
    for (let index = 0, from = 0; damagedLines.length > 0; index++) {
      const to = bytes.indexOf(NEWLINE, from) + 1 || bytes.length;
      if (index === damagedLines[0]) {
        damaged.push({ start: start + from, end: start + to, bytes: bytes.subarray(from, to) });
        damagedLines.shift();
      }
      from = to;
    }
    return rounds;
  }

  /** Looks at the two ends only, so that a long history costs a game nothing. */
  private refuseIfNewer(log: number): void {
    for (const start of [0, Math.max(0, fstatSync(log).size - PEEK_BYTES)]) {
      const text = readSpan(log, { start, end: start + PEEK_BYTES }).toString();
      for (const line of text.split('\n')) if (line) readFinished(line, this.file);
    }
  }

  /** Blanks the lines in place, because rewriting the file could lose another process's append. */
  private setAside(damaged: readonly Block[]): string {
    const copy = Buffer.concat(damaged.map(({ bytes }) => bytes));
    // A last line with no end may still be being written.
    const ended = damaged.filter(({ bytes }) => bytes.at(-1) === NEWLINE);
    const where = keepAside(this.folder, copy, this.wording, () =>
      this.withFile('r+', (log) => {
        for (const { start, end } of ended) writeSync(log, ' '.repeat(end - start - 1), start);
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
