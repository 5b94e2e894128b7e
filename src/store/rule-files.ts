// The rules of finished rounds. Each set is stored once, under a name made from its contents.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { writeAtomically } from './files.js';

export function keepRules(folder: string, settings: unknown): string {
  const text = `${JSON.stringify(settings)}\n`;
  const name = createHash('sha256').update(text).digest('hex').slice(0, 12);
  const file = join(folder, 'rules', `${name}.json`);
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return name;
  mkdirSync(join(folder, 'rules'), PRIVATE_FOLDER);
  writeAtomically(file, text, `${file}.${process.pid}`);
  return name;
}

/** `undefined` if they are gone or damaged. The round then still counts, but has no board. */
export function readRules(folder: string, name: string): unknown {
  try {
    return /^[\da-f]+$/.test(name)
      ? JSON.parse(readFileSync(join(folder, 'rules', `${name}.json`), 'utf8'))
      : undefined;
  } catch {
    return undefined;
  }
}
