import { fileURLToPath } from 'node:url';
import './ready.js';

// npm moves to the package's folder, but paths on the command line mean the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
process.env.MASTERMIND_CONFIG = fileURLToPath(new URL('../config/config.yaml', import.meta.url));
await import('../dist/lib/cli.cjs');
