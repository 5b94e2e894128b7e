#!/usr/bin/env node
// The executable. It turns on Node's compile cache, which serves only what is loaded afterwards.
import { mkdirSync } from 'node:fs';
import nodeModule from 'node:module';
import { PRIVATE_FOLDER, userFolder } from '../core/user-folder.js';

/** Node has it from 22.8 on. */
const { enableCompileCache } = nodeModule as { enableCompileCache?: (folder: string) => unknown };
if (enableCompileCache) {
  try {
    // By default it is the temporary folder, where another user could put code.
    const cache = userFolder('cache', process.env);
    mkdirSync(cache, PRIVATE_FOLDER);
    enableCompileCache(`${cache}/compiled`);
  } catch {
    // Without a cache the start is only slower.
  }
}
nodeModule.createRequire(import.meta.url)('./main.cjs');
