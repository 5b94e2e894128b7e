// A jest transformer that turns a package's entry into the whole package. Jest loads every module
// afresh for each test file, and inversify alone has about 400.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { URL } from 'node:url';
import { buildSync } from 'esbuild';

const inputs = ['./bundle-package.js', '../../package-lock.json']
  .map((file) => readFileSync(new URL(file, import.meta.url), 'utf8'))
  .join();

export default {
  getCacheKey: (_, path, { supportsStaticESM }) =>
    createHash('sha1').update(`${path} ${supportsStaticESM} ${inputs}`).digest('hex'),

  process(_, path, { supportsStaticESM }) {
    const { outputFiles } = buildSync({
      entryPoints: [path],
      bundle: true,
      write: false,
      platform: 'node',
      format: supportsStaticESM ? 'esm' : 'cjs',
      external: ['reflect-metadata'],
    });
    return { code: outputFiles[0].text };
  },
};
