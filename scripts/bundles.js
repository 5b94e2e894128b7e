import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';
import { importSource } from './import-source.js';
import { writeLicences } from './licences.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const { SCHEMA } = await importSource('src/config/keys.ts');

/** Compiles the config's schema now, so that a start need not load ajv. */
const standaloneValidator = {
  name: 'standalone-validator',
  setup: ({ onLoad }) =>
    onLoad({ filter: /src.config.yaml.validator\.ts$/ }, () => {
      const options = { allErrors: true, strict: false, messages: false };
      const ajv = new Ajv({ ...options, code: { source: true, esm: true } });
      return { contents: standalone(ajv, ajv.compile(SCHEMA)) };
    }),
};

const FOR_NODE = {
  bundle: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist/lib',
  plugins: [standaloneValidator],
  alias: {
    // The validator's one helper is bundled, though ajv itself is not.
    'ajv/dist/runtime': './node_modules/ajv/dist/runtime',
    // Its ES modules load faster than the CommonJS that it offers Node.
    yaml: './node_modules/yaml/browser/index.js',
  },
};

/** An ES module shares inversify with its user, whose containers can then be children of ours. */
const AS_MODULE = {
  ...FOR_NODE,
  format: 'esm',
  external: Object.keys(dependencies),
  // Some of the bundled packages are CommonJS.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

/** CommonJS cannot load inversify, so it holds a copy. */
const AS_COMMON_JS = {
  ...FOR_NODE,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  external: Object.keys(dependencies).filter((name) => !/inversify|reflect-metadata/.test(name)),
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;",
  },
};

/** Node reads and parses ASCII faster. esbuild escapes the rest in strings, but not in patterns. */
function keepToAscii(file) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

/** The command is CommonJS, which Node starts faster. */
export async function bundleCommand() {
  const bundles = await Promise.all([
    build({
      ...AS_COMMON_JS,
      minify: true,
      external: [...AS_COMMON_JS.external, './main.cjs'],
      entryPoints: {
        cli: 'src/cli/start.ts',
        main: 'src/cli/main.ts',
        worker: 'src/mastermind/solver/analysis/worker.ts',
      },
    }),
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
  keepToAscii('dist/lib/main.cjs');
  chmodSync('dist/lib/cli.cjs', 0o755);
  writeLicences(bundles, 'dist/THIRD-PARTY-LICENSES');
}

export function bundleLibrary() {
  return Promise.all(
    [AS_MODULE, AS_COMMON_JS].map((kind) => build({ ...kind, entryPoints: ['src/index.ts'] })),
  );
}
