// Jest's transformer. Jest loads every module anew for each test file, so a test file becomes one
// CommonJS module with the source that it imports, and each package another.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Left for jest to load, because they are large. The small packages go into the bundle. */
const SHARED = `@jest/globals ajv fast-check inversify mastermind
  playwright-core puppeteer-core reflect-metadata typescript yaml`.split(/\s+/);
const SETTINGS = ['package-lock.json', 'test/support/transform.js'];

function sources() {
  return ['src', 'test']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => /(?<!\.test)\.[jt]s$/.test(path));
}

function digest(paths) {
  const hash = createHash('sha1');
  for (const path of paths) hash.update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

const isPackage = (path) => path.includes('node_modules');
const settings = digest(SETTINGS);

export default {
  getCacheKey: (source, path) =>
    createHash('sha1')
      .update(settings + path + (isPackage(path) ? '' : source + digest(sources())))
      .digest('hex'),

  process(source, path) {
    const { outputFiles } = buildSync({
      stdin: { contents: source, sourcefile: path, resolveDir: dirname(path), loader: 'ts' },
      bundle: true,
      write: false,
      platform: 'node',
      target: 'node20',
      format: 'cjs',
      supported: { 'dynamic-import': false },
      // The source finds the package's files from two folders down.
      define: { 'import.meta.url': JSON.stringify(import.meta.url) },
      tsconfigRaw: { compilerOptions: { experimentalDecorators: true, strict: true } },
      ...(isPackage(path)
        ? { external: ['reflect-metadata'] }
        : {
            external: SHARED,
            outfile: path.replace(/ts$/, 'js'),
            sourcemap: 'inline',
            sourcesContent: false,
          }),
    });
    return { code: outputFiles[0].text };
  },
};
