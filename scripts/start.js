import { fileURLToPath } from 'node:url';
import './ready.js';

const FLAGS =
  'daily resume plain alternate show-secret preset config pegs colours guesses seed maker breaker strategy language words misses difficulty';

// Without its `--`, which PowerShell drops, npm keeps a flag for itself and only sets a variable.
const swallowed = FLAGS.split(' ').filter(
  (flag) => process.env[`npm_config_${flag.replace('-', '_')}`],
);
if (swallowed.length > 0) {
  console.error(`npm kept --${swallowed[0]} for itself. Write: npm start '--' --${swallowed[0]} …`);
  process.exit(2);
}

// npm moves to the package's folder, but paths on the command line mean the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
process.env.MASTERMIND_CONFIG = fileURLToPath(new URL('../config/config.yaml', import.meta.url));
await import('../dist/lib/cli.cjs');
