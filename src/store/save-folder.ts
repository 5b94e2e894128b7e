import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from 'inversify';
import { readSave, type Save } from './format.js';
import { isStillRunning } from './processes.js';
import { DataFolder, type GameName } from './recorder.js';

const NAME = /^(?<game>[a-z]+)-[\w-]+(?:\.(?<pid>\d+))?\.json(?<draft>\.tmp)?$/;
/** Up to this many saves are read every time, because the folder's time can miss a quick change. */
const MAX_SAVES_REREAD = 100;

interface Listed {
  readonly file: string;
  /** The process id in the file's name. */
  readonly holder?: number;
}

export interface Found extends Listed {
  readonly save: Save;
}

/** Lists and reads the saves. A long list is kept until the folder changes. */
@injectable()
export class SaveFolder {
  readonly path: string;
  private readonly kept = new Map<GameName, Found[]>();
  private keptAt?: bigint;

  constructor(@inject(DataFolder) dataFolder: string) {
    this.path = join(dataFolder, 'saves');
  }

  /** Every readable save, latest first. */
  all(game: GameName): readonly Found[] {
    this.forgetIfChanged();
    const found = this.kept.get(game) ?? this.read(game, () => {});
    if (found.length > MAX_SAVES_REREAD) this.kept.set(game, found);
    return found;
  }

  /** Does work that replaces one file with `added`, and has no need to read the others again. */
  change(work: () => void, game: GameName, replaced: string, added?: Found): void {
    if (this.kept.size === 0) return work();
    this.forgetIfChanged();
    const saves = this.kept.get(game);
    this.kept.delete(game);
    work();
    if (saves) {
      const at = saves.findIndex(({ file }) => file === replaced);
      if (at >= 0) saves.splice(at, 1);
      if (added) saves.unshift(added);
      this.kept.set(game, saves);
    }
    this.keptAt = this.changedAt();
  }

  forget(): void {
    this.kept.clear();
  }

  /** `onUnread` gets no error for a file that is damaged. */
  read(game: GameName, onUnread: (file: string, error?: unknown) => void): Found[] {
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
    for (const name of ignoringFaults(() => readdirSync(this.path)) ?? []) {
      const { game: own, pid, draft } = NAME.exec(name)?.groups ?? {};
      const [file, holder] = [join(this.path, name), pid ? Number(pid) : undefined];
      if (!draft && own === game) listed.push({ file, holder });
      if (draft && !(holder && isStillRunning(holder, file))) ignoringFaults(() => rmSync(file));
    }
    return listed;
  }

  private forgetIfChanged(): void {
    const changedAt = this.changedAt();
    if (changedAt !== this.keptAt) this.forget();
    this.keptAt = changedAt;
  }

  private changedAt(): bigint | undefined {
    return ignoringFaults(() => statSync(this.path, { bigint: true }).mtimeNs);
  }
}

function ignoringFaults<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
