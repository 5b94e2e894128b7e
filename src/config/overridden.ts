import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { listed } from '../core/text.js';
import { firstColours } from '../parts/peg/palette.js';
import { type Settings, merge } from './config.js';
import type { Layer } from './layer.js';
import { type Path, formatReports, valueAt } from './yaml/problem.js';

/** Names the lines of `file` that change what its `extends` sets, if there are any. */
export function describeOverridden(file: Layer, bases: readonly Layer[]): string[] {
  const inherited = bases.reduce<Settings>((all, { settings }) => merge(all, settings), {});
  const lines = pathsIn(file.settings)
    .filter((path) => {
      const [own, base] = [file.settings, inherited].map((each) => comparable(each, path));
      return own !== undefined && base !== undefined && !isDeepStrictEqual(own, base);
    })
    .map((path) => ({ key: path.at(-1)!, line: file.blame(path, '')!.place!.line }))
    .sort((a, b) => a.line - b.line)
    .map(({ key, line }) => `${key} (line ${line})`);
  if (lines.length === 0) return [];
  const names = listed([file.settings.extends!].flat().map((name) => basename(name)));
  const those = lines.length === 1 ? 'that setting' : 'those settings';
  const message = `This file overrides ${names} with its own ${listed(lines)}. To play ${names} unchanged, remove ${those}.`;
  return [formatReports([file.blame(['extends'], message)!])];
}

/** Each value that replaces a base's as a whole. */
function pathsIn(settings: Settings): Path[] {
  return Object.entries(settings)
    .filter(([name]) => name !== 'extends')
    .flatMap(([name, value]) =>
      typeof value === 'object' && value !== null && !Array.isArray(value)
        ? Object.keys(value).map((inner) => [name, inner])
        : [[name]],
    );
}

/** A count of colours is the same as the list of their names. */
function comparable(settings: Settings, path: Path): unknown {
  const value = valueAt(settings, path);
  const isCount = path[0] === 'colours' && typeof value === 'number';
  return isCount ? firstColours(value).map(({ name }) => name) : value;
}
