import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, test } from '@jest/globals';

function findOnPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Tests that need a program. Without it they are skipped aloud, or fail where skips are barred. */
export function describeWith(names, howToGet, title, define) {
  const program = findOnPath(names);
  if (program) return describe(title, () => define(program));
  const notice = `Skipped "${title}": ${names[0]} is not on the PATH. To get it: ${howToGet}`;
  if (process.env.MASTERMIND_NO_SKIPS) {
    return test(title, () => Promise.reject(new Error(notice)));
  }
  process.stderr.write(`${notice}\n`);
  return describe.skip(title, () => define(names[0]));
}
