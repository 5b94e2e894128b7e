// Installs and builds, each only when its inputs changed. It uses no dependency, because on a
// fresh clone there are none yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
// Node's version is no input: what is installed and built runs on every release.
const INSTALL_INPUTS = ['package-lock.json'];
const BUILD_INPUTS = [
  ...INSTALL_INPUTS,
  'package.json',
  'tsconfig.json',
  'config/languages',
  'scripts',
  'src',
];
/** Under `npm install -g .` the flags of the outer npm reach this one too. */
const INSTALL =
  'npm ci --include=dev --ignore-scripts --no-audit --no-dry-run --no-global --location=project';

function filesUnder(path) {
  if (!existsSync(join(root, path))) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function whenChanged(inputs, stampName, work) {
  const hash = createHash('sha1');
  for (const file of inputs.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  const fingerprint = hash.digest('hex');
  const stamp = join(root, stampName);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  work();
  writeFileSync(stamp, fingerprint);
}

function run(announcement, command, args, shell = false) {
  console.error(announcement);
  // Stdin belongs to the game and stdout to its results.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

whenChanged(INSTALL_INPUTS, 'node_modules/.installed', () => {
  // npm runs `prepare` after its own install, and before packing, when there may have been none.
  if (process.argv.includes('--installed') && existsSync(join(root, 'node_modules/esbuild')))
    return;
  run('Installing dependencies…', INSTALL, [], true);
});
whenChanged(BUILD_INPUTS, 'dist/.built', () => {
  run('Building…', process.execPath, ['scripts/build.js']);
});
