import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { packageFile } from '../../src/core/package-file.js';

export { packageFile };

const made = [];

export function tempFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mastermind-')));
  made.push(folder);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function tempFile(name, contents, others = {}) {
  return join(tempFolder({ [name]: contents, ...others }), name);
}

export function configFile(yaml, others = {}) {
  return tempFile('config.yaml', yaml, others);
}

export function example(name) {
  return packageFile(`examples/${name}`);
}

afterAll(() => {
  for (const folder of made.splice(0))
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
