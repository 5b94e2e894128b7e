// Installs and builds what a purpose needs: node scripts/build.js play|test|package.
// It imports no dependency, because a fresh clone has none yet.
import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const LOCK = 'package-lock.json';
const KERNEL = 'src/mastermind/solver/kernel/assembly';
const SOURCES = [LOCK, 'scripts', 'src', 'tsconfig.json'];

const STEPS = {
  kernel: { inputs: [LOCK, KERNEL], run: compileKernel },
  phrases: {
    inputs: ['scripts', 'config/languages'],
    run: async () => (await import('./phrases.js')).writePhrases(),
  },
  command: { inputs: SOURCES, run: async () => (await import('./bundles.js')).bundleCommand() },
  library: { inputs: SOURCES, run: async () => (await import('./bundles.js')).bundleLibrary() },
  types: { inputs: SOURCES, run: async () => (await import('./types.js')).writeTypes() },
};

const PURPOSES = {
  play: ['kernel', 'phrases', 'command'],
  test: ['kernel', 'phrases', 'command', 'library'],
  package: ['kernel', 'phrases', 'command', 'library', 'types'],
};

function compileKernel() {
  const flags = '-O3 --enable simd --runtime stub --noAssert -o dist/lib/kernel.wasm'.split(' ');
  const compiler = 'node_modules/assemblyscript/bin/asc.js';
  return promisify(execFile)(process.execPath, [compiler, `${KERNEL}/kernel.ts`, ...flags]);
}

function install(withTools) {
  console.error('Installing dependencies…');
  // An outer npm passes its settings on, such as --global. npm ci refuses an inherited allow-scripts.
  // esbuild's own program is an optional dependency, and the test tools are a workspace.
  const workspaces = withTools ? '--workspaces --include-workspace-root' : '--workspaces=false';
  const flags =
    '--include=dev --include=optional --ignore-scripts --no-audit --no-dry-run --no-global';
  const { status } = spawnSync(
    `npm ci ${flags} --location=project ${workspaces}`,
    // Stdin belongs to the game, and stdout to its results.
    { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, npm_config_allow_scripts: '' } },
  );
  if (status !== 0) process.exit(status ?? 1);
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** Does the work unless `stamp` shows that it was done with the same inputs. */
async function whenChanged(stamp, inputs, work) {
  const hash = createHash('sha1');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}

export async function build(purpose, isInstalled = false) {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  const hasTools = () => existsSync('node_modules/typescript');
  const withTools = purpose !== 'play' || hasTools();
  const installed = `node_modules/.installed-${withTools ? 'all' : 'game'}`;
  await whenChanged(installed, [LOCK], () => {
    // npm runs `prepare` after its own install, and also before packing, when there may have been none.
    if (!(isInstalled && hasTools())) install(withTools);
  });
  await Promise.all(
    PURPOSES[purpose].map((name) =>
      whenChanged(`dist/.built/${name}`, STEPS[name].inputs, STEPS[name].run),
    ),
  ).catch((error) => {
    // A mistake in the source comes with `errors`. Anything else may be a broken install, so that is done again next time.
    if (!error.errors) unlinkSync(installed);
    throw error;
  });
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url))
  await build(process.argv[2], process.argv.includes('--installed'));
