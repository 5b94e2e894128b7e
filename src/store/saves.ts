// One file for each unfinished round. While a process plays the round, the file's name carries
// that process's id. Renaming is atomic, so two processes cannot both take the same round.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from 'inversify';
import { errorCode } from '../core/errors.js';
import { Wording } from '../wording/wording.js';
import { explainUnread, keepAside } from './faults.js';
import { type Save, readSave, writeSave } from './format.js';
import { identityOf, isStillRunning } from './processes.js';
import { DataFolder, type GameName, type RoundId } from './recorder.js';

const NAME = /^(?<game>[a-z]+)-[\w-]+(?:\.(?<pid>\d+))?\.json(?<draft>\.tmp)?$/;

interface Listed {
  readonly file: string;

  /** The process id in the file's name. */
  readonly holder?: number;
}

export interface Found extends Listed {
  readonly save: Save;
}

@injectable()
export class Saves {
  private readonly folder: string;
  /** For each round that this process plays, the session that does. */
  private readonly owners = new Map<string, object>();
  private identity?: string;

  constructor(
    @inject(DataFolder) private readonly dataFolder: string,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.folder = join(dataFolder, 'saves');
  }

  write(save: Omit<Save, 'version'>, owner: object): void {
    mkdirSync(this.folder, { recursive: true });
    const file = this.fileOf(save, true);
    // By hand, because the atomic-write libraries trap SIGXFSZ and make a disk quota fatal.
    const draft = `${file}.tmp`;
    const holder = (this.identity ??= identityOf(process.pid));
    try {
      writeFileSync(draft, writeSave({ ...save, holder }), { flush: true });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
    this.owners.set(save.id, owner);
  }

  holds(round: RoundId, owner: object): boolean {
    return this.owners.get(round.id) === owner && existsSync(this.fileOf(round, true));
  }

  remove(round: RoundId, owner: object): void {
    if (this.disown(round, owner)) rmSync(this.fileOf(round, true));
  }

  release(round: RoundId, owner: object): void {
    if (this.disown(round, owner)) renameSync(this.fileOf(round, true), this.fileOf(round, false));
  }

  /** False if another process was quicker. On a read-only disk the round is played unclaimed. */
  claim({ file, save }: Found, owner: object): boolean {
    try {
      renameSync(file, this.fileOf(save, true));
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
  all(game: GameName): Found[] {
    return this.read(game, () => {});
  }

  /** The same, and why each other file cannot be read. Damaged ones are set aside, with a warning. */
  survey(game: GameName, warn: (warning: string) => void): { found: Found[]; refusals: string[] } {
    const refusals: string[] = [];
    const found = this.read(game, (file, error) => {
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

  private read(game: GameName, onUnread: (file: string, error?: unknown) => void): Found[] {
    const found: Found[] = [];
    for (const listed of this.list(game)) {
      try {
        const save = readSave(readFileSync(listed.file, 'utf8'), listed.file);
        if (save?.game === game) found.push({ ...listed, save });
        else onUnread(listed.file);
      } catch (error) {
        onUnread(listed.file, error);
      }
    }
    return found.sort((a, b) => b.save.at - a.save.at);
  }

  /** On the way, it clears the drafts of processes that were killed as they wrote. */
  private list(game: GameName): Listed[] {
    const listed: Listed[] = [];
    for (const name of ignoringFaults(() => readdirSync(this.folder)) ?? []) {
      const { game: own, pid, draft } = NAME.exec(name)?.groups ?? {};
      const [file, holder] = [join(this.folder, name), pid ? Number(pid) : undefined];
      if (!draft && own === game) listed.push({ file, holder });
      if (draft && !(holder && isStillRunning(holder, file))) ignoringFaults(() => rmSync(file));
    }
    return listed;
  }

  private disown(round: RoundId, owner: object): boolean {
    const wasHeld = this.holds(round, owner);
    if (this.owners.get(round.id) === owner) this.owners.delete(round.id);
    return wasHeld;
  }

  private fileOf({ game, id }: RoundId, held: boolean): string {
    return join(this.folder, `${game}-${id}${held ? `.${process.pid}` : ''}.json`);
  }
}

function ignoringFaults<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
