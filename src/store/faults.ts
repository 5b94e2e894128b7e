import { errorCode, reasonOf } from '../core/errors.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Wording } from '../wording/wording.js';
import { NewerFormatError } from './format.js';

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
