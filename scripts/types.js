import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import typescript from 'typescript';

const { resolve } = createRequire(import.meta.url);
const BUNDLER = {
  module: typescript.ModuleKind.ESNext,
  moduleResolution: typescript.ModuleResolutionKind.Bundler,
};
const NODE_TYPES = '/// <reference types="node" />';

/** One file for each kind of module. CommonJS cannot import inversify, so it holds those types too. */
export async function writeTypes() {
  const flags = '--declaration --emitDeclarationOnly --noCheck --outDir dist/.types'.split(' ');
  execFileSync(process.execPath, [resolve('typescript/bin/tsc'), ...flags], { stdio: 'inherit' });
  const externals = {
    'index.d.ts': /^(node:|reflect-metadata|inversify$)/,
    'index.d.cts': /^(node:|reflect-metadata)/,
  };
  for (const [name, external] of Object.entries(externals)) {
    const bundle = await rollup({
      input: 'dist/.types/index.d.ts',
      external,
      plugins: [
        dts({ respectExternal: true, tsconfig: 'tsconfig.json', compilerOptions: BUNDLER }),
      ],
      treeshake: { moduleSideEffects: false },
      logLevel: 'silent',
    });
    await bundle.write({ file: `dist/lib/${name}`, banner: NODE_TYPES });
  }
  rmSync('dist/.types', { recursive: true });
}
