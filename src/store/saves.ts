// One file for each unfinished round. While a process plays the round, the file's name carries
// that process's id. Renaming is atomic, so two processes cannot both take the same round.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from 'inversify';
import { errorCode } from '../core/errors.js';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { Wording } from '../wording/wording.js';
import { explainUnread, keepAside } from './faults.js';
import { SAVE_VERSION, type Save, writeSave } from './format.js';
import { identityOf, isStillRunning } from './processes.js';
import { DataFolder, type GameName, type RoundId } from './recorder.js';
import { rename } from './rename.js';
import { type Found, SaveFolder } from './save-folder.js';

@injectable()
export class Saves {
  /** For each round that this process plays, the session that does. */
  private readonly owners = new Map<string, object>();
  private identity?: string;

  constructor(
    @inject(DataFolder) private readonly dataFolder: string,
    @inject(SaveFolder) private readonly folder: SaveFolder,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  /** The save of `replaced` is overwritten and then renamed, so a crash leaves one save, never two or none. */
  write(save: Omit<Save, 'version'>, owner: object, replaced?: RoundId): void {
    mkdirSync(this.folder.path, PRIVATE_FOLDER);
    const file = this.fileOf(save, true);
    const target = replaced && this.holds(replaced, owner) ? this.fileOf(replaced, true) : file;
    const written = {
      ...save,
      version: SAVE_VERSION,
      holder: (this.identity ??= identityOf(process.pid)),
    };
    const work = (): void => {
      writeAtomically(target, writeSave(written));
      if (target !== file) rename(target, file);
    };
    this.folder.change(work, save.game, target, {
      file,
      holder: process.pid,
      save: written,
    });
    if (replaced) this.disown(replaced, owner);
    this.owners.set(save.id, owner);
  }

  holds(round: RoundId, owner: object): boolean {
    return this.owners.get(round.id) === owner && existsSync(this.fileOf(round, true));
  }

  remove(round: RoundId, owner: object): void {
    const file = this.fileOf(round, true);
    if (this.disown(round, owner)) this.folder.change(() => rmSync(file), round.game, file);
  }

  release(round: RoundId, owner: object): void {
    if (this.disown(round, owner)) this.move(this.fileOf(round, true), this.fileOf(round, false));
  }

  /** False if another process was quicker. On a read-only disk the round is played unclaimed. */
  claim({ file, save }: Found, owner: object): boolean {
    try {
      this.move(file, this.fileOf(save, true));
      this.owners.set(save.id, owner);
      return true;
    } catch (error) {
      return errorCode(error) !== 'ENOENT';
    }
  }

  isInPlay({ file, holder, save }: Found): boolean {
    if (holder === process.pid) return this.owners.has(save.id);
    return holder !== undefined && isStillRunning(holder, file, save.holder);
  }

  /** Every readable save, latest first. */
  all(game: GameName): readonly Found[] {
    return this.folder.all(game);
  }

  /** The same, and why each other file cannot be read. Damaged ones are set aside, with a warning. */
  survey(game: GameName, warn: (warning: string) => void): { found: Found[]; refusals: string[] } {
    const refusals: string[] = [];
    const found = this.folder.read(game, (file, error) => {
      if (error === undefined) warn(this.setAside(file));
      else if (errorCode(error) !== 'ENOENT')
        refusals.push(explainUnread(file, error, this.wording));
    });
    return { found, refusals };
  }

  setAside(file: string): string {
    const where = keepAside(this.dataFolder, readFileSync(file), this.wording, () => rmSync(file));
    return `${this.wording.say('damagedSave', { file })} ${where}`;
  }

  private move(from: string, to: string): void {
    this.folder.forget();
    rename(from, to);
  }

  private disown(round: RoundId, owner: object): boolean {
    const wasHeld = this.holds(round, owner);
    if (this.owners.get(round.id) === owner) this.owners.delete(round.id);
    return wasHeld;
  }

  private fileOf({ game, id }: RoundId, held: boolean): string {
    return join(this.folder.path, `${game}-${id}${held ? `.${process.pid}` : ''}.json`);
  }
}

/** By hand, because the atomic-write libraries trap SIGXFSZ and make a disk quota fatal. */
function writeAtomically(file: string, text: string): void {
  const draft = `${file}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    rename(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
