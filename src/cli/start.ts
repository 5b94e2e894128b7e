#!/usr/bin/env node
// The executable. It runs the bundle of main.ts with the bytecode that the build kept, because
// compiling the bundle takes longer than the rest of the start-up together.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { importModule } from '../core/import-module.js';

/** Imported by the bundle, but slow to load and seldom used. */
const LOADED_ON_USE = ['node:child_process', 'node:readline', 'node:worker_threads'];

/* eslint-disable @typescript-eslint/no-require-imports -- this stands in for the bundle's require */
function load(name: string): unknown {
  if (!LOADED_ON_USE.includes(name)) return require(name);
  return new Proxy({}, { get: (_, key): unknown => Reflect.get(require(name) as object, key) });
}

const bundle = join(__dirname, 'main.js');

/** Bytecode suits one release of Node. Under any other, the bundle is compiled as usual. */
export const cacheFile: string = join(__dirname, `main-${process.version}-${process.arch}.cache`);

export const script: Script = new Script(readFileSync(bundle).toString(), {
  filename: bundle,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

(script.runInThisContext() as (...parts: unknown[]) => void)(load, bundle, importModule);
