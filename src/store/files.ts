import { rmSync, writeFileSync } from 'node:fs';
import fs from 'stubborn-fs';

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
    rmSync(draft, { force: true });
  }
}
