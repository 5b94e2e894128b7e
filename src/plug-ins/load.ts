import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Newable } from 'inversify';
import type * as Jiti from 'jiti';
import type { Config } from '../config/config.js';
import { packageAt } from '../config/packages.js';
import { type Implementation, SLOTS, isPath, stackOf } from '../config/slots.js';
import { describeError } from '../core/describe-error.js';
import { SetupError } from '../core/errors.js';
import { userFolder } from '../core/user-folder.js';
import { propertyDecorators } from './property-decorators.js';

/** jiti knows a cached file by its source alone, so a change to the transform needs a new number. */
const CACHE_FOLDER = 'compiled-plug-ins-2';

/** A plug-in's default export. */
export type Exported = Newable<object> | ((context: object) => unknown);

/** Each plug-in of a config, by its place in a stack. */
export type PlugIns = ReadonlyMap<Implementation, Exported>;

/** What a plug-in gets when it imports "mastermind", wherever its file lies. */
export type OwnExports = object;

export async function loadPlugIns(
  { implementations }: Config,
  ownExports: OwnExports,
): Promise<PlugIns> {
  const plugIns = new Map<Implementation, Exported>();
  for (const slot of SLOTS) {
    for (const part of stackOf(implementations[slot]).filter(({ use }) => isPath(use))) {
      const subject = `The ${slot} plug-in ${part.use}`;
      const exported = await importDefault(part.use, ownExports).catch((error: unknown) => {
        const reason = describeError(error)
          .replace(/\s*Require stack:[^]*/, '')
          .replace(/\s+/g, ' ');
        throw new SetupError(`${subject} does not load: ${reason}`, { cause: error });
      });
      if (typeof exported !== 'function')
        throw new SetupError(
          `${subject} needs a factory function or a class as its default export.`,
        );
      plugIns.set(part, exported as Exported);
    }
  }
  return plugIns;
}

/** jiti reads TypeScript and both kinds of module, also inside jest. */
async function importDefault(path: string, ownExports: OwnExports): Promise<unknown> {
  const installed = packageAt(path);
  const jiti = jitiFor(installed ? join(installed.folder, 'config.yaml') : path, ownExports);
  return defaultOf(await jiti.import(installed?.specifier ?? path));
}

function jitiFor(path: string, ownExports: OwnExports): Jiti.Jiti {
  const { createJiti } = createRequire(import.meta.url)('jiti') as typeof Jiti;
  const options: Jiti.JitiOptions = {
    virtualModules: { mastermind: ownExports },
    interopDefault: false,
    // For stack traces and breakpoints in TypeScript.
    sourceMaps: true,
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

/** CommonJS that was compiled from an ES module has its default one level further down. */
function defaultOf(module: unknown): unknown {
  const inner = (module as { default?: unknown } | undefined)?.default;
  return typeof module === 'function' || inner === undefined ? module : defaultOf(inner);
}
