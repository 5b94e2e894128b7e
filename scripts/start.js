import { fileURLToPath } from 'node:url';
import './ready.js';

const FLAGS =
  `daily date challenge resume plain alternate show-secret no-save preset config pegs colours
  colors guesses seed maker breaker strategy language words misses difficulty category level port
  no-open opening tree threads max-depth json`.split(/\s+/);

// Without its `--`, which PowerShell drops, npm keeps a flag for itself and only sets a variable.
// For --no-save, that is an empty npm_config_save.
const swallowed = FLAGS.filter((flag) => {
  const value = process.env[`npm_config_${flag.replace(/^no-/, '').replace('-', '_')}`];
  return flag.startsWith('no-') ? value === '' : value;
});
if (swallowed.length > 0) {
  console.error(`npm kept --${swallowed[0]} for itself. Write: npm start '--' --${swallowed[0]} …`);
  process.exit(2);
}

// npm moves to the package's folder, but paths on the command line mean the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
process.env.MASTERMIND_CONFIG = fileURLToPath(new URL('../config/config.yaml', import.meta.url));
process.env.MASTERMIND_COMMAND = 'npm start --';
await import('../dist/lib/cli.cjs');
