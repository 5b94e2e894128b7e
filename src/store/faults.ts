import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, reasonOf } from '../core/errors.js';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Wording } from '../wording/wording.js';
import { NewerFormatError } from './format.js';

/**
 * Copies damaged data aside, and only then calls `remove`. Says in a sentence where the data is.
 * The copy is named by its contents, so that doing this twice makes one file.
 */
export function keepAside(
  folder: string,
  bytes: Buffer,
  wording: Wording,
  remove: () => void,
): string {
  const copy = join(
    folder,
    'damaged',
    `${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.txt`,
  );
  try {
    mkdirSync(join(folder, 'damaged'), PRIVATE_FOLDER);
    writeFileSync(copy, bytes, { flush: true });
    remove();
    return wording.say('damageKept', { file: copy });
  } catch (error) {
    return wording.say('damageStays', { reason: causeOf(error, wording) });
  }
}

const CAUSES: Readonly<Record<string, PhraseKey>> = {
  EACCES: 'causeNoPermission',
  EPERM: 'causeNoPermission',
  ENOSPC: 'causeDiskFull',
  EROFS: 'causeReadOnly',
};

export function causeOf(error: unknown, wording: Wording): string {
  const known = CAUSES[errorCode(error) ?? ''];
  return known ? wording.say(known) : reasonOf(error);
}

export function explainUnread(file: string, error: unknown, wording: Wording): string {
  return error instanceof NewerFormatError
    ? wording.say('newerFormat', { file: error.file })
    : wording.say('cannotRead', { file, reason: causeOf(error, wording) });
}
