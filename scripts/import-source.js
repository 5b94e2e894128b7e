import { mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Runs a module of src before there is a build. Like a bundle, it has to lie two folders deep. */
export async function importSource(entry) {
  const outfile = resolve(`dist/.scratch/${process.pid}-${entry.replace(/\W/g, '-')}.js`);
  mkdirSync('dist/.scratch', { recursive: true });
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  try {
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(outfile);
  }
}
