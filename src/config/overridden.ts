import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { listed } from '../core/text.js';
import { firstColours } from '../parts/peg/palette.js';
import { DEFAULTS, type Settings, merge } from './config.js';
import type { Layer } from './layer.js';
import { type Path, formatReports, valueAt } from './yaml/problem.js';

export interface Overridden {
  readonly message: string;
  /** A line that holds the default is likely left over from the shipped file, and not meant. */
  readonly looksAccidental: boolean;
}

/** Names the lines of `file` that change what its `extends` sets, if there are any. */
export function findOverridden(file: Layer, bases: readonly Layer[]): Overridden | undefined {
  const inherited = bases.reduce<Settings>((all, { settings }) => merge(all, settings), {});
  const paths = pathsIn(file.settings).filter((path) => {
    const [own, base] = [file.settings, inherited].map((each) => comparable(each, path));
    return own !== undefined && base !== undefined && !isDeepStrictEqual(own, base);
  });
  const lines = paths
    .map((path) => ({ key: path.at(-1)!, line: file.blame(path, '')!.place!.line }))
    .sort((a, b) => a.line - b.line)
    .map(({ key, line }) => `${key} (line ${line})`);
  if (lines.length === 0) return undefined;
  const names = listed([file.settings.extends!].flat().map((name) => basename(name)));
  const those = lines.length === 1 ? 'that setting' : 'those settings';
  const message = `This file overrides ${names} with its own ${listed(lines)}. To play ${names} unchanged, remove ${those}.`;
  return {
    message: formatReports([file.blame(['extends'], message)!]),
    looksAccidental: paths.some((path) =>
      isDeepStrictEqual(comparable(file.settings, path), comparable(DEFAULTS, path)),
    ),
  };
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
