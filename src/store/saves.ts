// One file for each unfinished round. While a process plays the round, the file's name carries
// that process's id. Renaming is atomic, so two processes cannot both take the same round.
import {
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { inject, injectable } from 'inversify';
import { errorCode, reasonOf } from '../core/errors.js';
import type { GameName } from '../game/game.js';
import type { RoundFacts } from '../game/recorder.js';
import { keepAside } from './damaged.js';
import { DataFolder } from './data-folder.js';
import { NewerFormatError, type Save, readSave, writeSave } from './format.js';

const NAME = /^([a-z]+)-[\w-]+(?:\.(\d+))?\.json$/;

export interface Found {
  readonly file: string;
  readonly save: Save;
}

@injectable()
export class Saves {
  private readonly folder: string;
  private readonly held = new Set<string>();

  constructor(@inject(DataFolder) private readonly dataFolder: string) {
    this.folder = join(dataFolder, 'saves');
  }

  write(save: Save): void {
    mkdirSync(this.folder, { recursive: true });
    const file = this.fileOf(save, true);
    // By hand, because the atomic-write libraries trap SIGXFSZ and make a disk quota fatal.
    const draft = `${file}.tmp`;
    try {
      writeFileSync(draft, writeSave(save), { flush: true });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
    this.held.add(file);
  }

  remove(round: RoundFacts): void {
    if (this.held.delete(this.fileOf(round, true)))
      rmSync(this.fileOf(round, true), { force: true });
  }

  release(round: RoundFacts): void {
    const file = this.fileOf(round, true);
    if (this.held.delete(file)) renameSync(file, this.fileOf(round, false));
  }

  /** False if another process was quicker. On a read-only disk the round is played unclaimed. */
  claim({ file, save }: Found): boolean {
    try {
      renameSync(file, this.fileOf(save, true));
      this.held.add(this.fileOf(save, true));
      return true;
    } catch (error) {
      return errorCode(error) !== 'ENOENT';
    }
  }

  /** The files of rounds that nobody is playing. */
  waiting(game: GameName): string[] {
    return this.list(game).filter((file) => !this.isInPlay(file));
  }

  /** Every readable save, whoever holds it. */
  all(game: GameName): Save[] {
    return this.list(game).flatMap((file) => {
      try {
        return readSave(readFileSync(file, 'utf8'), file) ?? [];
      } catch {
        return [];
      }
    });
  }

  /** Damaged files are set aside on the way, each with a warning. */
  latest(game: GameName, warn: (warning: string) => void): Found | undefined {
    const found: Found[] = [];
    let newer: NewerFormatError | undefined;
    for (const file of this.waiting(game)) {
      try {
        const save = readSave(readFileSync(file, 'utf8'), file);
        if (save) found.push({ file, save });
        else warn(this.setAside(file));
      } catch (error) {
        if (error instanceof NewerFormatError) newer = error;
        else if (errorCode(error) !== 'ENOENT') warn(`Cannot read ${file}: ${reasonOf(error)}.`);
      }
    }
    if (newer && found.length === 0) throw newer;
    if (newer) warn(newer.message);
    return found.sort((a, b) => b.save.at - a.save.at)[0];
  }

  setAside(file: string): string {
    return `The saved round ${file} is damaged. ${keepAside(this.dataFolder, readFileSync(file), () => rmSync(file))}`;
  }

  private list(game: GameName): string[] {
    try {
      const names = readdirSync(this.folder).filter((name) => NAME.exec(name)?.[1] === game);
      return names.map((name) => join(this.folder, name));
    } catch {
      return [];
    }
  }

  private fileOf({ game, id }: RoundFacts, held: boolean): string {
    return join(this.folder, `${game}-${id}${held ? `.${process.pid}` : ''}.json`);
  }

  private isInPlay(file: string): boolean {
    const pid = Number(/\.(\d+)\.json$/.exec(file)?.[1]);
    if (!pid || pid === process.pid) return this.held.has(file);
    // After a restart of the machine, the id belongs to some other process.
    const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return written > Date.now() - uptime() * 1000 && isRunning(pid);
  }
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process keeps its id until its parent collects it.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
