import { readdirSync, unlinkSync, writeFileSync } from 'node:fs';
import fs from 'stubborn-fs';
import { errorCode } from '../core/errors.js';

const TIMEOUT_MS = 500;

/** On Windows a rename fails while another program has the file open, so it is tried again. */
export function rename(from: string, to: string): void {
  fs.retry.renameSync({ timeout: TIMEOUT_MS })(from, to);
}

/** By hand, because the atomic-write libraries trap SIGXFSZ and make a disk quota fatal. */
export function writeAtomically(file: string, text: string, draft: string = `${file}.tmp`): void {
  try {
    writeFileSync(draft, text, { flush: true });
    rename(draft, file);
  } finally {
    removeIfThere(draft);
  }
}

export function removeIfThere(file: string): void {
  try {
    unlinkSync(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

/** None if the folder cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
