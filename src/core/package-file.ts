import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file that ships with the package. This module and its bundles all lie two folders deep. */
export function packageFile(path: string): string {
  return join(fileURLToPath(new URL('../..', import.meta.url)), path);
}
