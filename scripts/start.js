import { fileURLToPath } from 'node:url';
import { build } from './build.js';

// npm moves to the package's folder, but paths on the command line mean the caller's.
const callersFolder = process.env.INIT_CWD ?? process.cwd();
await build('play');
process.chdir(callersFolder);
process.env.MASTERMIND_CONFIG = fileURLToPath(new URL('../config/config.yaml', import.meta.url));
process.env.MASTERMIND_COMMAND = 'npm start --';
await import('../dist/lib/cli.cjs');
