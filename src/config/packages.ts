// A plug-in that is installed as a package is held as a path too: the one below node_modules.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { packageFile } from '../core/package-file.js';

const NAME = /^(@[\w.-]+\/)?\w[\w.-]*/;

/** Looks where Node would from `folder`, and then beside this package, for a global install. */
export function findPackage(specifier: string, folder: string): string | undefined {
  const name = NAME.exec(specifier)?.[0];
  const roots = [...ancestorsOf(folder), ...ancestorsOf(packageFile('.'))];
  const root = roots.find(
    (each) => name && existsSync(join(each, 'node_modules', name, 'package.json')),
  );
  return root && join(root, 'node_modules', specifier);
}

/** How to import such a path, unless it is simply a file. */
export function packageAt(path: string): { specifier: string; folder: string } | undefined {
  const marker = `${sep}node_modules${sep}`;
  const cut = path.lastIndexOf(marker);
  if (cut < 0 || statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  return {
    specifier: path.slice(cut + marker.length).replaceAll(sep, '/'),
    folder: path.slice(0, cut) || sep,
  };
}

export function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}
