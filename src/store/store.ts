import { errorCode, reasonOf } from '../core/errors.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Wording } from '../wording/wording.js';
import { FileRecorder } from './file-recorder.js';
import { NewerFormatError } from './format.js';
import { MemoryRecorder } from './memory-recorder.js';
import type { Recorder } from './recorder.js';
import { RoundLog } from './round-log.js';
import { SaveFolder } from './save-folder.js';

/** A data folder, or none. One serves the whole program, whatever the rules. */
export class Store {
  readonly log?: RoundLog;
  readonly saves?: SaveFolder;
  readonly recorder: Recorder = new MemoryRecorder();

  /** Unless it `writes`, only the history is read. A saved round could be peeked at and played again. */
  constructor(
    readonly folder: string | undefined,
    writes: boolean,
  ) {
    if (folder === undefined) return;
    this.log = new RoundLog(folder);
    if (!writes) return;
    this.saves = new SaveFolder(folder, this.log);
    this.recorder = new FileRecorder(this.saves, this.log);
  }

  /** Why a round could not be kept. */
  explainUnwritten(error: unknown, wording: Wording): string {
    if (error instanceof NewerFormatError) return explainUnread(error.file, error, wording);
    return wording.say('cannotSave', {
      folder: this.folder ?? '',
      reason: causeOf(error, wording),
    });
  }
}

export function explainUnread(file: string, error: unknown, wording: Wording): string {
  return error instanceof NewerFormatError
    ? wording.say('newerFormat', { file: error.file })
    : wording.say('cannotRead', { file, reason: causeOf(error, wording) });
}

const CAUSES: Readonly<Record<string, PhraseKey>> = {
  EACCES: 'causeNoPermission',
  EPERM: 'causeNoPermission',
  ENOSPC: 'causeDiskFull',
  EROFS: 'causeReadOnly',
};

function causeOf(error: unknown, wording: Wording): string {
  const known = CAUSES[errorCode(error) ?? ''];
  return known ? wording.say(known) : reasonOf(error);
}
