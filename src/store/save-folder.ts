// One file for each unfinished round. While a process plays the round, the file's name carries
// that process's id. Renaming is atomic, so two processes cannot both take the same round.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameName } from '../config/games.js';
import { errorCode } from '../core/errors.js';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { namesIn, removeIfThere, rename, writeAtomically } from './files.js';
import { type Save, readSave, writeSave } from './format.js';
import { identityOf, isStillRunning } from './processes.js';
import type { Claimed, FinishedRound, SaveSlot } from './recorder.js';
import type { RoundLog } from './round-log.js';

const NAME = /^(?<stem>(?<game>[a-z]+)-[\w-]+)(?:\.(?<pid>\d+))?\.json$/;

export interface Found {
  readonly file: string;
  /** The file's name without a process id or an ending. */
  readonly stem: string;
  /** The process that is playing it, if one is. */
  readonly player?: number;
  readonly save: Save;
}

/** Is told of each file that cannot be read. A damaged one comes with no error. */
export type OnUnread = (file: string, error?: unknown) => void;

export class SaveFolder {
  readonly path: string;
  /** For each file that this process plays, the slot that does. */
  private readonly holders = new Map<string, SaveSlot>();

  constructor(
    dataFolder: string,
    private readonly log: RoundLog,
  ) {
    this.path = join(dataFolder, 'saves');
  }

  /** Latest first. */
  list(game: GameName, onUnread: OnUnread = () => {}): Found[] {
    const found = namesIn(this.path).flatMap((name): Found[] => {
      const { stem = '', game: own, pid } = NAME.exec(name)?.groups ?? {};
      if (own !== game) return [];
      const file = join(this.path, name);
      try {
        const save = readSave(readFileSync(file, 'utf8'), file);
        if (save?.game !== game) return (onUnread(file), []);
        const player = pid && this.isPlaying(Number(pid), file, save) ? Number(pid) : undefined;
        return [{ file, stem, player, save }];
      } catch (error) {
        // A file that is gone was claimed just now.
        if (errorCode(error) !== 'ENOENT') onUnread(file, error);
        return [];
      }
    });
    return this.withoutLoggedRounds(found).sort((a, b) => b.save.at - a.save.at);
  }

  newSlot(game: GameName): SaveSlot {
    return this.slotFor(`${game}-${randomUUID()}`, true);
  }

  /** `undefined` if another process was quicker. On a read-only disk the round is played unclaimed. */
  claim({ file, stem, save }: Found): Claimed | undefined {
    const held = this.heldFile(stem);
    try {
      rename(file, held);
    } catch (error) {
      return errorCode(error) === 'ENOENT' ? undefined : { slot: this.newSlot(save.game), save };
    }
    removeIfThere(`${file}.tmp`);
    // It may have been played and put back since it was listed.
    const now = readSave(readFileSync(held, 'utf8'), held) ?? save;
    const left =
      file === this.waitingFile(stem) ? now : leftOf(now, this.log.findAll([now.id]).get(now.id));
    return left && { slot: this.slotFor(stem, left === now), save: left };
  }

  /** Only a save whose process has died can hold a logged round. If nothing is left of it, it goes. */
  private withoutLoggedRounds(found: readonly Found[]): Found[] {
    const abandoned = found.filter(
      ({ file, stem, player }) => !player && file !== this.waitingFile(stem),
    );
    const logged = this.log.findAll(abandoned.map(({ save }) => save.id));
    return found.flatMap((each) => {
      const save = leftOf(each.save, logged.get(each.save.id));
      if (save) return [{ ...each, save }];
      try {
        removeIfThere(each.file);
      } catch {
        // On a read-only disk it is only skipped.
      }
      return [];
    });
  }

  /** A file that may hold a logged round keeps the process id, so that readers check it against the log. */
  private slotFor(stem: string, isUpToDate: boolean): SaveSlot {
    const { holders, path } = this;
    const file = this.heldFile(stem);
    const slot: SaveSlot = {
      get isHeld() {
        return holders.get(file) === slot && existsSync(file);
      },
      write(round, settings, at) {
        isUpToDate = false;
        mkdirSync(path, PRIVATE_FOLDER);
        writeAtomically(
          file,
          writeSave({ ...round, at, settings, holder: identityOf(process.pid) }),
        );
        isUpToDate = true;
      },
      remove() {
        if (letGo()) removeIfThere(file);
      },
      release: () => {
        if (letGo() && isUpToDate) rename(file, this.waitingFile(stem));
      },
    };
    const letGo = (): boolean => slot.isHeld && holders.delete(file);
    holders.set(file, slot);
    return slot;
  }

  private isPlaying(pid: number, file: string, { holder }: Save): boolean {
    if (pid === process.pid) return this.holders.has(file);
    // Until the process that has claimed a save writes it, the save names the one before.
    return isStillRunning(pid, file, holder?.startsWith(`${pid}:`) ? holder : undefined);
  }

  private heldFile(stem: string): string {
    return join(this.path, `${stem}.${process.pid}.json`);
  }

  private waitingFile(stem: string): string {
    return join(this.path, `${stem}.json`);
  }
}

/** A round is logged before its save is replaced. After a crash in between, only its match is left. */
function leftOf(save: Save, logged: FinishedRound | undefined): Save | undefined {
  if (!logged) return save;
  const { match } = logged;
  return match && { ...save, match, undealt: true, daily: undefined, moves: [], begun: false };
}
