import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

/** Only the graphical board loads these. The validator's few helpers from ajv stay bundled. */
const serverPackages = {
  name: 'server-packages',
  setup: ({ onResolve }) => onResolve({ filter: /^(ajv$|@?hono)/ }, () => ({ external: true })),
};

const lentImport = {
  name: 'lent-import',
  setup: ({ onLoad }) =>
    onLoad({ filter: /import-module\.ts$/ }, () => ({
      contents: 'export const importModule = lentImport;',
    })),
};

const forNode = {
  bundle: true,
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist/lib',
  plugins: [precompiledValidator, serverPackages],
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

/** One function, which src/cli/start.ts compiles and calls. */
const asScript = {
  ...asCommonJs,
  outExtension: {},
  minify: true,
  plugins: [...forNode.plugins, lentImport],
  banner: { js: `(function (require, __filename, lentImport) { ${asCommonJs.banner.js}` },
  footer: { js: '})' },
};

function runTool(script, ...args) {
  execFileSync(process.execPath, [resolve(script), ...args], { stdio: 'inherit' });
}

/** Each run adds to the bytecode that the ones before it kept. */
function warmUp(...commands) {
  const home = mkdtempSync(join(tmpdir(), 'mastermind-'));
  for (const command of commands) {
    execFileSync(process.execPath, ['scripts/warm-up.js', ...command.split(' ')], {
      env: { MASTERMIND_HOME: home },
    });
  }
  rmSync(home, { recursive: true });
}

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  // Node starts CommonJS faster than it starts ES modules.
  build({
    ...asCommonJs,
    entryPoints: {
      cli: 'src/cli/start.ts',
      index: 'src/index.ts',
      worker: 'src/solver/analysis/worker.ts',
    },
  }),
  build({ ...asScript, entryPoints: ['src/cli/main.ts'] }),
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
warmUp('config init', 'play', 'play --plain', 'hangman', 'analyse --pegs 3 --strategy optimal');
