import { execFile } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';
import { writeCodeCaches } from './code-cache.js';
import { importSource } from './import-source.js';
import { writeLicences } from './licences.js';
import { prepareYaml } from './prepare-yaml.js';
import { writeTypes } from './types.js';

const { resolve } = createRequire(import.meta.url);

rmSync('dist', { recursive: true, force: true });
const { SCHEMA } = await importSource('src/config/keys.ts');

/** The schema with each kind of value checked by one function, which makes far less code to load. */
function compacted(root) {
  const definitions = new Map();
  const share = (name, value) => {
    if (['description', 'default', 'example', 'savedWith'].includes(name)) return undefined;
    if (value === root || !(value?.type || value?.enum)) return value;
    const text = JSON.stringify({ ...value }, (inner, child) =>
      inner === '' ? child : share(inner, child),
    );
    if (!definitions.has(text)) definitions.set(text, `d${definitions.size}`);
    return { $ref: `#/definitions/${definitions.get(text)}` };
  };
  const top = JSON.parse(JSON.stringify(root, share));
  const shared = [...definitions].map(([text, name]) => [name, JSON.parse(text)]);
  return { ...top, definitions: Object.fromEntries(shared) };
}

/** Packages that get a bundle of their own, with the module that each starts from. */
const APART = {
  yaml: './node_modules/yaml/browser/index.js',
  jschardet: './node_modules/jschardet/build/index.js',
  'iconv-lite': './node_modules/iconv-lite/lib/index.js',
};

/** Slow to load, and seldom used. The executable loads each when something first asks for it. */
const lazyModules = {
  name: 'lazy-modules',
  setup({ onResolve, onLoad }) {
    const filter =
      /^(yaml|jschardet|iconv-lite|node:(child_process|readline|worker_threads|fs\/promises))$/;
    onResolve({ filter }, ({ path }) => ({ path, namespace: 'lazy' }));
    onResolve({ filter: /^\.\/(yaml|jschardet|iconv-lite)\.cjs$/ }, () => ({ external: true }));
    onLoad({ filter: /./, namespace: 'lazy' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => name !== 'default');
      const load =
        path in APART ? `require('./${path}.cjs')` : `process.getBuiltinModule('${path}')`;
      return {
        contents: `let loaded;
          for (const name of ${JSON.stringify(names)})
            Object.defineProperty(exports, name, { enumerable: true, get: () => (loaded ??= ${load})[name] });`,
      };
    });
  },
};

/** Compiles the config's schema now, so that ajv itself is not loaded at start-up. */
const precompiledValidator = {
  name: 'precompiled-validator',
  setup({ onLoad }) {
    onLoad({ filter: /src[\\/]config[\\/]yaml[\\/]validator\.ts$/ }, () => {
      const ajv = new Ajv({
        allErrors: true,
        allowUnionTypes: true,
        strict: false,
        messages: false,
        inlineRefs: false,
        code: { source: true, esm: true },
      });
      return { contents: standalone(ajv, ajv.compile(compacted(SCHEMA))) };
    });
  },
};

/** These are loaded only when they are used. The validator's few helpers from ajv stay bundled. */
const lazyPackages = {
  name: 'lazy-packages',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^(ajv$|@?hono|open$|cli-progress$|string-width$)/ }, () => ({
      external: true,
    })),
};

const MODELS = ['models', 'idf', 'langnorm', 'confusion'].map((name) => `${name}.bin`);

/** Keeps what a Unicode file does not need from being loaded. No verdict changes. */
const leanDecoding = {
  name: 'lean-decoding',
  setup({ onResolve, onLoad }) {
    // Once it has the encoding, jschardet unpacks its models to name the language, which we never read.
    onLoad({ filter: /jschardet[\\/]build[\\/]pipeline[\\/]language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (bytes, results) => results;',
    }));
    onLoad({ filter: /jschardet[\\/]build[\\/]models[\\/]\w+\.bin\.js$/ }, ({ path }) => ({
      contents: `export const readBytes = () => require('./${basename(path, '.js')}.cjs').readBytes();`,
    }));
    onResolve({ filter: /^\.\/\w+\.bin\.cjs$/ }, () => ({ external: true }));
    // iconv-lite's East Asian encodings, which are not among the candidates.
    onLoad({ filter: /iconv-lite[\\/]encodings[\\/]dbcs-\w+\.js$/ }, () => ({
      contents: 'module.exports = {};',
    }));
  },
};

const forNode = {
  bundle: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist/lib',
  // Their ES modules, of which only what is used is kept.
  alias: { yaml: APART.yaml },
  mainFields: ['module', 'main'],
  plugins: [precompiledValidator, lazyPackages, leanDecoding],
};

/** It shares inversify with its user, whose containers can then be children of ours. */
const asModule = {
  ...forNode,
  format: 'esm',
  external: ['inversify', 'reflect-metadata'],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

const asCommonJs = {
  ...forNode,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;",
  },
};

const bundles = await Promise.all([
  // Node starts CommonJS faster than it starts ES modules.
  build({
    ...asCommonJs,
    entryPoints: { index: 'src/index.ts', worker: 'src/mastermind/solver/analysis/worker.ts' },
  }),
  build({
    ...asCommonJs,
    minify: true,
    plugins: [...forNode.plugins, lazyModules],
    entryPoints: ['src/cli/main.ts'],
  }),
  build({ ...asCommonJs, minify: true, banner: {}, entryPoints: APART }),
  build({
    ...asCommonJs,
    external: ['./main.cjs'],
    banner: {},
    entryPoints: { cli: 'src/cli/start.cts' },
  }),
  build({
    ...asCommonJs,
    banner: {},
    plugins: [],
    entryPoints: MODELS.map((name) => `node_modules/jschardet/build/models/${name}.js`),
  }),
  build({ ...asModule, entryPoints: ['src/index.ts'] }),
  build({
    entryPoints: ['main.tsx', 'main.css', 'index.html', 'icon.svg'].map(
      (name) => `src/web/page/${name}`,
    ),
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    minify: true,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    outdir: 'dist/page',
  }),
]);
// esbuild leaves the letters in patterns as they are, and one of them makes V8 read all of the file more slowly.
const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const file of ['main', ...Object.keys(APART)].map((name) => `dist/lib/${name}.cjs`))
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
chmodSync('dist/lib/cli.cjs', 0o755);
writeLicences(bundles, 'dist/THIRD-PARTY-LICENSES');
await prepareYaml(SCHEMA);

const kernel =
  'src/mastermind/solver/kernel/assembly/kernel.ts -O3 --enable simd --runtime stub --noAssert';
const compiler = resolve('assemblyscript/bin/asc.js');
const flags = [...kernel.split(' '), '-o', 'dist/lib/kernel.wasm'];
await Promise.all([promisify(execFile)(process.execPath, [compiler, ...flags]), writeTypes()]);
writeCodeCaches();
rmSync('dist/scratch', { recursive: true });
