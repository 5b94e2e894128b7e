// The shipped file spells the defaults out. These lines give way to `preset`, but not to `extends`.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { findName, listed } from '../core/text.js';
import { firstColours } from '../parts/peg/palette.js';
import { DEFAULTS, type Settings, merge } from './config.js';
import { PRESETS } from './keys.js';
import type { Layer } from './layer.js';
import { type SlotSetting, partsIn } from './slots.js';
import { type Path, formatReports, nested, valueAt } from './yaml/problem.js';

const SPELLED_OUT = ['pegs', 'colours', 'guesses', 'feedbackLabels', 'implementations'];
/** With this many defaults spelled out, a file is taken for a copy of the shipped one. */
const LINES_OF_A_COPY = 5;

/** The file with the preset's values in the lines that still have their shipped ones, and a note of those. */
export function givingWayTo(preset: Layer, file: Layer): Layer {
  const paths = differingFrom(preset.settings, file);
  const taken = paths.map((path) => nested(path, valueAt(preset.settings, path)) as Settings);
  const lines = describeLines(file, paths);
  const note =
    lines && `These still have their shipped values, and give way to the preset: ${lines}.`;
  return {
    ...file,
    settings: taken.reduce(merge, file.settings),
    reading: [file.reading, note].filter(Boolean).join('\n') || undefined,
  };
}

/** A warning, if shipped lines of `file` undo what its `extends` sets. */
export function findOverridden(file: Layer, bases: readonly Layer[]): string | undefined {
  const inherited = bases.reduce<Settings>((all, { settings }) => merge(all, settings), {});
  const lines = describeLines(file, differingFrom(inherited, file));
  if (!lines || shippedIn(file).length < LINES_OF_A_COPY) return undefined;
  const names = [file.settings.extends!].flat().map((name) => basename(name));
  const isPreset = names.length === 1 && findName(names[0]!, PRESETS);
  const remedy = isPreset ? 'write preset in place of extends' : 'remove those lines';
  const message = `This file overrides ${listed(names)} with its own ${lines}. To play it unchanged, ${remedy}.`;
  return formatReports([file.blame(['extends'], message)!]);
}

function shippedIn({ settings }: Layer): Path[] {
  return pathsIn(settings).filter(
    (path) =>
      SPELLED_OUT.includes(String(path[0])) &&
      isDeepStrictEqual(comparable(settings, path), comparable(DEFAULTS, path)),
  );
}

function differingFrom(base: Settings, file: Layer): Path[] {
  return shippedIn(file).filter((path) => {
    const value = comparable(base, path);
    return value !== undefined && !isDeepStrictEqual(value, comparable(DEFAULTS, path));
  });
}

function describeLines(file: Layer, paths: readonly Path[]): string {
  return listed(
    paths
      .map((path) => ({ key: path.at(-1)!, line: file.blame(path, '')!.place!.line }))
      .sort((a, b) => a.line - b.line)
      .map(({ key, line }) => `${key} (line ${line})`),
  );
}

/** Each value that replaces a base's as a whole. */
function pathsIn(settings: Settings): Path[] {
  return Object.entries(settings)
    .flatMap(([name, value]) =>
      typeof value === 'object' && value !== null && !Array.isArray(value)
        ? Object.keys(value).map((inner) => [name, inner])
        : [[name]],
    )
    .filter((path) => valueAt(settings, path) !== undefined);
}

/** A count of colours is the same as the list of their names, and a part's name as a stack of one. */
function comparable(settings: Settings, path: Path): unknown {
  const value = valueAt(settings, path);
  if (path[0] === 'implementations') return value && partsIn(value as SlotSetting);
  const isCount = path[0] === 'colours' && typeof value === 'number';
  return isCount ? firstColours(value).map(({ name }) => name) : value;
}
