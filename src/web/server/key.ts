import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FOLDER } from '../../core/user-folder.js';

/** The secret in the page's address. It is kept in the folder, so that a tab outlasts a restart. */
export function keyIn(folder: string): string {
  const file = join(folder, 'web-key');
  const fresh = randomBytes(16).toString('hex');
  try {
    mkdirSync(folder, PRIVATE_FOLDER);
    writeFileSync(file, fresh, { flag: 'wx', mode: 0o600 });
    return fresh;
  } catch {
    return keptIn(file) ?? fresh;
  }
}

function keptIn(file: string): string | undefined {
  try {
    return /^[\da-f]{32}$/.exec(readFileSync(file, 'utf8').trim())?.[0];
  } catch {
    return undefined;
  }
}
