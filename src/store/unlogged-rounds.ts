// Rounds that ended while the log could not be written. They lie among the saves, but are never
// played again: they only wait to be logged.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { namesIn, writeAtomically } from './files.js';
import { readFinished, writeFinished } from './format.js';
import type { FinishedRound } from './recorder.js';

const NAME = /^ended-[\w-]+\.json$/;

interface Unlogged {
  readonly file: string;
  readonly round: FinishedRound;
  readonly settings: unknown;
}

export class UnloggedRounds {
  constructor(private readonly folder: string) {}

  add(round: FinishedRound, settings: unknown): void {
    mkdirSync(this.folder, PRIVATE_FOLDER);
    // The line as the log will have it, and below it the rules.
    writeAtomically(
      join(this.folder, `ended-${round.id}.json`),
      `${writeFinished(round)}\n${JSON.stringify(settings)}\n`,
    );
  }

  /** Oldest first. One that cannot be read is left where it is. */
  list(): Unlogged[] {
    return namesIn(this.folder)
      .filter((name) => NAME.test(name))
      .flatMap((name) => read(join(this.folder, name)) ?? [])
      .sort((a, b) => a.round.at - b.round.at);
  }
}

function read(file: string): Unlogged | undefined {
  try {
    const [line = '', rules = ''] = readFileSync(file, 'utf8').split('\n');
    const round = readFinished(line, file);
    return round && { file, round, settings: JSON.parse(rules) };
  } catch {
    return undefined;
  }
}
