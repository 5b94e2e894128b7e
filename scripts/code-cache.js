import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const CONFIG = `# Any text that has to be parsed.
pegs: 4
colours: [Red, Green, Blue, Yellow]
messages:
  win: 'Solved'
`;

/** Runs the executable, and then keeps all that V8 has compiled. */
const RUN_AND_KEEP = `const scripts = require(process.argv[1]);
process.on('exit', () => {
  for (const [cache, script] of scripts) require('node:fs').writeFileSync(cache, script.createCachedData());
});`;

/** Starts each game once, for the caches that src/cli/start.cts reads. A start works without them. */
export function writeCodeCaches() {
  // Code that comes from a cache cannot call import() itself.
  const main = readFileSync('dist/lib/main.cjs', 'utf8');
  writeFileSync('dist/lib/import.cjs', 'module.exports = (name) => import(name);\n');
  writeFileSync(
    'dist/lib/main.cjs',
    main.replace(/(?<![.\w])import\(/g, "require('./import.cjs')("),
  );

  const config = 'dist/scratch/config.yaml';
  writeFileSync(config, CONFIG);
  for (const game of ['play', 'hangman']) {
    const args = [resolve('dist/lib/cli.cjs'), game, '--config', config];
    spawnSync(process.execPath, ['-e', RUN_AND_KEEP, ...args], {
      input: '',
      env: { ...process.env, MASTERMIND_HOME: resolve('dist/scratch/home') },
    });
  }
}
