// The shipped file spells the defaults out. Those lines give way to `preset`, but nothing that the
// user has typed does.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { findName, listed } from '../core/text.js';
import { firstColours } from '../parts/peg/palette.js';
import { DEFAULTS, type Settings, merge } from './config.js';
import { PRESETS } from './keys.js';
import type { Layer } from './layer.js';
import { type SlotSetting, partsIn } from './slots.js';
import { type Path, formatReports, nested, valueAt } from './yaml/problem.js';

/** As every release with `preset` has shipped them. People keep their files, so none may be removed. */
const SHIPPED_LINES = [
  'pegs: 4 # Pegs in a row, 1 to 20.',
  'colours: [Red, Green, Blue, Yellow, Orange, Purple] # A list, or how many, 2 to 26.',
  'guesses: 10 # Guesses in a round, 1 to 1000.',
  'exact: Black # Right colour, right place.',
  'partial: White # Right colour, wrong place.',
  'none: No pegs # Shown once, when nothing matches.',
  'peg: colour # colour, digit, symbol or letter',
  'line: letters # letters or words',
  'feedback: marks # marks, counts, tally, positional, exact-only or total-only',
  'errorChecker: standard # standard, strict or hard',
  'randomGenerator: random # random, seeded or not-so-random',
];

const SPELLED_OUT = ['pegs', 'colours', 'guesses', 'feedbackLabels', 'implementations'];
/** With this many defaults spelled out, a file is taken for a copy of a shipped one. */
const LINES_OF_A_COPY = 5;

/** The file with the preset's values in the lines that are still as they shipped, and a note of those. */
export function givingWayTo(preset: Layer, file: Layer): Layer {
  const paths = defaultsUndoing(preset.settings, file).filter((path) => isAsShipped(file, path));
  if (paths.length === 0) return file;
  const taken = paths.map((path) => nested(path, valueAt(preset.settings, path)) as Settings);
  const name = basename(file.blame(paths[0]!, '')!.file!);
  return {
    ...file,
    settings: taken.reduce(merge, file.settings),
    note: `The preset replaces ${describeLines(file, paths)} of ${name}. To keep one, delete the comment at the end of its line.`,
  };
}

/** A warning, if a copy of a shipped file undoes its preset or what it extends. */
export function findOverridden(file: Layer, bases: readonly Layer[]): string | undefined {
  const inherited = bases.reduce<Settings>((all, { settings }) => merge(all, settings), {});
  const lines = describeLines(file, defaultsUndoing(inherited, file));
  const { preset, extends: extended } = file.settings;
  const names = [preset ?? extended!].flat().map((name) => basename(name));
  // Where the shipped lines have given way, the others were typed on purpose.
  const isCopy = defaultsIn(file).length >= LINES_OF_A_COPY;
  const hasShippedLines = defaultsIn(file).some((path) => isAsShipped(file, path));
  if (!lines || !isCopy || (preset && hasShippedLines)) return undefined;
  const couldGiveWay = hasShippedLines && names.length === 1 && findName(names[0]!, PRESETS);
  const remedy = couldGiveWay ? 'write preset in place of extends' : 'remove those lines';
  const message = `This file overrides ${listed(names)} with its own ${lines}. To play it unchanged, ${remedy}.`;
  return formatReports([file.blame([preset ? 'preset' : 'extends'], message)!]);
}

function isAsShipped(file: Layer, path: Path): boolean {
  const line = file.lines?.[lineOf(file, path) - 1] ?? '';
  return SHIPPED_LINES.includes(line.replace(/\s+/g, ' ').trim());
}

function lineOf(file: Layer, path: Path): number {
  return file.blame(path, '')!.place!.line;
}

function defaultsIn({ settings }: Layer): Path[] {
  return pathsIn(settings).filter(
    (path) =>
      SPELLED_OUT.includes(String(path[0])) &&
      isDeepStrictEqual(comparable(settings, path), comparable(DEFAULTS, path)),
  );
}

/** The defaults that the file spells out, and for which `base` has another value. */
function defaultsUndoing(base: Settings, file: Layer): Path[] {
  return defaultsIn(file).filter((path) => {
    const value = comparable(base, path);
    return value !== undefined && !isDeepStrictEqual(value, comparable(DEFAULTS, path));
  });
}

function describeLines(file: Layer, paths: readonly Path[]): string {
  return listed(
    paths
      .toSorted((a, b) => lineOf(file, a) - lineOf(file, b))
      .map((path) => `${path.at(-1)} (line ${lineOf(file, path)})`),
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
