// Runs the program on this process's arguments, and keeps the bytecode of all that it used.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// The board is drawn only for a terminal, and `--plain` still covers the other case.
process.stdout.isTTY = true;
const { script, cacheFile } = createRequire(import.meta.url)('../dist/lib/cli.cjs');
process.on('exit', () => writeFileSync(cacheFile, script.createCachedData()));
