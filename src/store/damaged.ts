import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Wording } from '../wording/wording.js';
import { causeOf } from './faults.js';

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
    mkdirSync(join(folder, 'damaged'), { recursive: true });
    writeFileSync(copy, bytes, { flush: true });
    remove();
    return wording.say('damageKept', { file: copy });
  } catch (error) {
    return wording.say('damageStays', { reason: causeOf(error, wording) });
  }
}
