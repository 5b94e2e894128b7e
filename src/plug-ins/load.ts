import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { clearTimeout, setTimeout } from 'node:timers';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Newable } from 'inversify';
import type * as Jiti from 'jiti';
import type { Config } from '../config/config.js';
import { userFolder } from '../config/files.js';
import { ancestorsOf, packageAt } from '../config/packages.js';
import { type Implementation, SLOTS, isPlugIn, stackOf } from '../config/slots.js';
import { SetupError, errorCode, reasonOf } from '../core/errors.js';
import { TIME_LIMIT_SECONDS } from './caller.js';
import { PlugIn } from './plug-in.js';
import { propertyDecorators } from './property-decorators.js';

/** jiti knows a cached file by its source alone, so a change to the transform needs a new number. */
const CACHE_FOLDER = 'compiled-plug-ins-1';

/** Each plug-in of a config, by its place in a stack. */
export type PlugIns = ReadonlyMap<Implementation, PlugIn>;

/** What a plug-in gets when it imports "mastermind", wherever its file lies. */
export type OwnExports = object;

export async function loadPlugIns(
  { implementations }: Config,
  ownExports: OwnExports,
): Promise<PlugIns> {
  const plugIns = new Map<Implementation, PlugIn>();
  for (const slot of SLOTS) {
    for (const part of stackOf(implementations[slot]).filter(({ use }) => isPlugIn(use))) {
      const subject = `The ${slot} plug-in ${part.use}`;
      const exported = await inTime(importDefault(part.use, ownExports)).catch((error: unknown) => {
        const reason = reasonOf(error)
          .replace(/\s*Require stack:[^]*/, '')
          .replace(/\s+/g, ' ');
        throw new SetupError(`${subject} does not load: ${reason}`);
      });
      if (typeof exported !== 'function')
        throw new SetupError(
          `${subject} needs a factory function or a class as its default export.`,
        );
      plugIns.set(part, new PlugIn(slot, part, exported as Newable<object>));
    }
  }
  return plugIns;
}

/** Node itself is quickest. jiti reads TypeScript, works inside jest, and gives an error's line. */
async function importDefault(path: string, ownExports: OwnExports): Promise<unknown> {
  const installed = packageAt(path);
  if (!installed && suitsNode(path)) {
    try {
      return defaultOf(await import(pathToFileURL(path).href));
    } catch (error) {
      if (!needsJiti(error)) throw error;
    }
  }
  const jiti = jitiFor(installed ? join(installed.folder, 'config.yaml') : path, ownExports);
  if (installed) return defaultOf(await jiti.import(installed.specifier));
  const options = { filename: path, async: true, forceTranspile: true };
  return defaultOf(await jiti.evalModule(readFileSync(path, 'utf8'), options));
}

function suitsNode(path: string): boolean {
  if (!/\.[cm]?js$/.test(path)) return false;
  const source = readFileSync(path, 'utf8');
  if (/['"]mastermind['"]/.test(source)) return false;
  // Node warns of an ES module whose package.json has no type.
  return !path.endsWith('.js') || !isInUntypedPackage(path) || isCommonJs(source);
}

function isInUntypedPackage(path: string): boolean {
  const manifest = ancestorsOf(dirname(realpathSync(path)))
    .map((folder) => join(folder, 'package.json'))
    .find(existsSync);
  return manifest !== undefined && !/"type"\s*:\s*"module"/.test(readFileSync(manifest, 'utf8'));
}

function isCommonJs(source: string): boolean {
  try {
    compileFunction(source);
    return true;
  } catch {
    return false;
  }
}

function jitiFor(path: string, ownExports: OwnExports): Jiti.Jiti {
  const { createJiti } = createRequire(import.meta.url)('jiti') as typeof Jiti;
  const options: Jiti.JitiOptions = {
    virtualModules: { mastermind: ownExports },
    interopDefault: false,
    // jiti would hand an ES module to Node, which has just refused it, or cannot find this package.
    tryNative: false,
    // By default it is the temporary folder, where another user could put code.
    fsCache: join(userFolder('cache', process.env), CACHE_FOLDER),
    transformOptions: { babel: { plugins: [propertyDecorators] } },
  };
  try {
    return createJiti(path, { ...options, tsconfigPaths: dirname(path) });
  } catch {
    // A tsconfig.json that cannot be read must not stop a plug-in that needs no `paths`.
    return createJiti(path, options);
  }
}

function needsJiti(error: unknown): boolean {
  const isSyntax = (error as Error | undefined)?.name === 'SyntaxError';
  return (
    isSyntax ||
    /^ERR_(VM_DYNAMIC_IMPORT|MODULE_NOT_FOUND)/.test(errorCode(error) ?? '') ||
    /experimental-vm-modules/.test(reasonOf(error))
  );
}

/** CommonJS that was compiled from an ES module has its default one level further down. */
function defaultOf(module: unknown): unknown {
  const inner = (module as { default?: unknown } | undefined)?.default;
  return typeof module === 'function' || inner === undefined ? module : defaultOf(inner);
}

function inTime<T>(loading: Promise<T>): Promise<T> {
  let giveUp = (): void => {};
  const stuck = new Promise<never>((_, reject) => {
    giveUp = () => reject(new Error('it waits for something that never happens.'));
  });
  // With nothing else left to wait for, Node would end the program without a word.
  process.once('beforeExit', giveUp);
  const timer = setTimeout(giveUp, TIME_LIMIT_SECONDS * 1000).unref();
  return Promise.race([loading, stuck]).finally(() => {
    process.off('beforeExit', giveUp);
    clearTimeout(timer);
  });
}
