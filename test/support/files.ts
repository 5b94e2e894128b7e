import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

import { packageFile } from '../../src/core/package-file.js';

export { packageFile };

const ROOT = realpathSync(mkdtempSync(join(tmpdir(), 'mastermind-')));
// One test runs the game as another user, who has to get through to its folder.
chmodSync(ROOT, 0o711);
process.on('exit', () => rmSync(ROOT, { recursive: true, force: true, maxRetries: 3 }));

export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(ROOT, 'test-'));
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
