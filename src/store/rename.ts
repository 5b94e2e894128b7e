import fs from 'stubborn-fs';

const TIMEOUT_MS = 500;

/** On Windows a rename fails while another program has the file open, so it is tried again. */
export function rename(from: string, to: string): void {
  fs.retry.renameSync({ timeout: TIMEOUT_MS })(from, to);
}
