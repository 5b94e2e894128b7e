import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';
import { writeLicences } from './licences.js';

const { resolve } = createRequire(import.meta.url);

/** Compiles the config's schema now, so that ajv itself is not loaded at start-up. */
const precompiledValidator = {
  name: 'precompiled-validator',
  setup({ onLoad }) {
    onLoad({ filter: /src[\\/]config[\\/]validator\.ts$/ }, () => {
      const ajv = new Ajv({
        allErrors: true,
        allowUnionTypes: true,
        messages: false,
        code: { source: true, esm: true },
      });
      const schema = JSON.parse(readFileSync('config/config.schema.json', 'utf8'));
      return { contents: standalone(ajv, ajv.compile(schema)) };
    });
  },
};

const forNode = {
  bundle: true,
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist/lib',
  // These load only when a command needs them.
  external: ['ajv', 'cli-progress', 'hono', '@hono/node-server', 'open'],
  plugins: [precompiledValidator],
};

const asModule = {
  ...forNode,
  format: 'esm',
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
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

function runTool(script, ...args) {
  execFileSync(process.execPath, [resolve(script), ...args], { stdio: 'inherit' });
}

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  // Node starts CommonJS faster than it starts ES modules.
  build({
    ...asCommonJs,
    entryPoints: {
      cli: 'src/cli/main.ts',
      index: 'src/index.ts',
      worker: 'src/solver/analysis/worker.ts',
    },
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
chmodSync('dist/lib/cli.cjs', 0o755);
writeLicences(bundles, 'dist/THIRD-PARTY-LICENSES');

const kernel = 'src/solver/kernel/assembly/kernel.ts -O3 --enable simd --runtime stub --noAssert';
runTool('assemblyscript/bin/asc.js', ...kernel.split(' '), '-o', 'dist/lib/kernel.wasm');
runTool(
  'typescript/bin/tsc',
  '--declaration',
  '--emitDeclarationOnly',
  '--noCheck',
  '--outDir',
  'dist/types',
);
