// Node's module hooks, with which a worker imports the tests and the source as TypeScript.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

const GLOBALS = new URL('globals.js', import.meta.url).href;
const HOOKS = new URL('../support/hooks.ts', import.meta.url).href;

/** The source loads two packages at their first use, through the `require` that a bundle has. */
const WITH_REQUIRE =
  "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";
/** The runner forgets all hooks after each file, so each file has to add them. */
const WITH_HOOKS = `import { addHooks } from '${HOOKS}'; addHooks();`;

const isTypeScript = (url) => /^file:.*\.ts(\?|$)/.test(url);

export function resolve(specifier, context, next) {
  if (specifier === '@jest/globals') return { url: GLOBALS, shortCircuit: true };
  if (isTypeScript(context.parentURL) && /^\..*\.js$/.test(specifier)) {
    const source = new URL(specifier.replace(/js$/, 'ts'), context.parentURL);
    if (existsSync(source)) return { url: source.href, shortCircuit: true };
  }
  return next(specifier, context);
}

export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url, context);
  const path = fileURLToPath(url);
  const { code } = transformSync(readFileSync(path), {
    sourcefile: path,
    loader: 'ts',
    target: 'node20',
    sourcemap: 'inline',
    sourcesContent: false,
    banner: path.endsWith('.test.ts') ? WITH_HOOKS : WITH_REQUIRE,
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, strict: true } },
  });
  return { format: 'module', source: code, shortCircuit: true };
}
