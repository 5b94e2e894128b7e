#!/usr/bin/env node
// The executable. It spares V8 compiling the bundles, which is the slowest part of a start.
/* eslint-disable @typescript-eslint/no-require-imports -- an import would be loaded too early */
import fs = require('node:fs');
import path = require('node:path');
import vm = require('node:vm');

const BUNDLES = ['./main.cjs', './yaml.cjs', './jschardet.cjs', './iconv-lite.cjs'];

/** What has been loaded, by cache file. scripts/code-cache.js writes those files from it. */
const scripts = new Map<string, vm.Script>();

/** As `require`, with V8's code cache. A cache serves only the kind of Node that made it. */
function requireCached(name: string): unknown {
  if (!BUNDLES.includes(name)) return require(name);
  const filename = path.join(__dirname, name);
  const cache = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
  const script = new vm.Script(
    `(function (module, exports, require, __filename) {${fs.readFileSync(filename, 'utf8')}\n})`,
    // The cache holds the name, and a full path would be wrong once the package is moved.
    { filename: name, cachedData: fs.existsSync(cache) ? fs.readFileSync(cache) : undefined },
  );
  scripts.set(cache, script);
  const bundle = { exports: {} };
  const run = script.runInThisContext() as (...values: unknown[]) => void;
  run(bundle, bundle.exports, requireCached, filename);
  return bundle.exports;
}

// Node 22 and later keep a cache of their own.
const { enableCompileCache } = require('node:module') as { enableCompileCache?: () => unknown };
enableCompileCache?.();
(enableCompileCache ? require : requireCached)('./main.cjs');

export = scripts;
