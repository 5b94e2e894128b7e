import { existsSync, realpathSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import { SetupError } from '../core/errors.js';
import { findName, listed, nearestName, quoted } from '../core/text.js';
import { checkFiles } from './check-files.js';
import { type Config, DEFAULTS, type Settings, merge } from './config.js';
import type { CodeSpelling } from './exclusions.js';
import { presetFile } from './files.js';
import { PRESETS } from './keys.js';
import { type Layer, overridesLayer, readLayer } from './layer.js';
import { resolveConfig } from './resolve.js';
import { findOverridden, givingWayTo } from './shipped-lines.js';
import { type Path, type Problem, type Report, formatReports } from './yaml/problem.js';

export interface ConfigRequest {
  /** The path of a YAML file. With neither this nor a preset, the rules are the defaults. */
  readonly file?: string;
  readonly preset?: string;
  /** Keys as in the file, which they override. */
  readonly overrides?: Omit<Settings, 'extends' | 'preset'>;
}

/** Each use counts, because files that extend each other twice over would multiply. */
const MAX_BASES = 50;

/** Reads and checks the rules. Throws one error that lists every mistake. */
export function loadConfig(request: ConfigRequest = {}): Config {
  if (typeof request === 'string')
    throw new SetupError(`To read a file, write loadConfig({ file: ${quoted(request)} }).`);
  const stray = Object.keys(request).find((key) => !['file', 'preset', 'overrides'].includes(key));
  if (stray)
    throw new SetupError(
      `loadConfig takes file, preset and overrides. For a rule, write loadConfig({ overrides: { ${stray}: … } }).`,
    );
  return loadConfigNoting(request, () => {});
}

const presets = new Map<string, Config>();

/** A preset as it is shipped. It is read once, because Settings and challenges go through them all. */
export function loadPreset(preset: string): Config {
  if (!presets.has(preset)) presets.set(preset, loadConfig({ preset }));
  return presets.get(preset)!;
}

/** `note` gets each of the user's files before it is read. */
export function loadConfigNoting(
  { file, preset, overrides = {} }: ConfigRequest,
  note: (file: string) => void,
): Config {
  if (file !== undefined && preset !== undefined)
    throw new SetupError('Give a config file or a preset, not both.');
  const source = file === undefined ? presetFile(preset ?? 'classic') : resolve(file);
  const files = file === undefined ? [] : readWithBases([source], note);
  const named = preset ?? files.findLast(({ settings }) => settings.preset)?.settings.preset;
  const base = named || !file ? presetLayer(presetFile(named ?? 'classic')) : undefined;
  const layers = base
    ? [base, ...files.map((layer) => (layer.isPreset ? layer : givingWayTo(base, layer)))]
    : files;
  const own = layers.at(-1)!;
  const hasBase = layers.length > 1 && (own.settings.preset !== undefined || !base);
  const overridden = hasBase ? findOverridden(own, layers.slice(0, -1)) : undefined;
  return combine([...layers, overridesLayer(overrides)], source, 'as typed', overridden);
}

/**
 * Rules that `toSettings` wrote, with some changed. The files that they name need not exist any
 * more, and an excluded code that no longer fits is dropped.
 */
export function restoreConfig(settings: unknown, source: string, changes: Settings = {}): Config {
  const layers = [{ ...overridesLayer(settings), isPreset: true }, overridesLayer(changes)];
  return combine(layers, source, 'by keys');
}

function presetLayer(file: string): Layer {
  return { ...readLayer(file), isPreset: true };
}

/** The last file of `chain`, after all that it extends. The whole tree shares one `count`. */
function readWithBases(
  chain: readonly string[],
  note: (file: string) => void,
  count: { bases: number } = { bases: 0 },
): Layer[] {
  note(chain.at(-1)!);
  const layer = readLayer(chain.at(-1)!);
  const refuse = (message: string): never => {
    throw new SetupError(formatReports([...layer.reports, layer.blame(['extends'], message)!]));
  };
  const layers: Layer[] = [];
  for (const base of [layer.settings.extends ?? []].flat()) {
    if (++count.bases > MAX_BASES)
      refuse(`extends reads too many files and presets: the limit is ${MAX_BASES}.`);
    if (!isAbsolute(base)) {
      if (!findName(base, PRESETS)) refuse(explainUnknownBase(base));
      layers.push(presetLayer(presetFile(base)));
    } else if (!existsSync(base)) {
      refuse(`Cannot extend ${base}: no such file. Paths are relative to the config file.`);
    } else if (chain.some((file) => realpathSync(file) === realpathSync(base))) {
      refuse(
        `extends makes a loop: ${[...chain, base].map((file) => basename(file)).join(' → ')}.`,
      );
    } else layers.push(...readWithBases([...chain, base], note, count));
  }
  return [...layers, layer];
}

function explainUnknownBase(typed: string): string {
  const meant = nearestName(typed, PRESETS);
  const fix = meant
    ? `Did you mean ${meant}?`
    : `Use ${listed(PRESETS, 'or')}, or a path: ./mine.yaml`;
  return `${quoted(typed)} is not a preset. ${fix}`;
}

function combine(
  layers: readonly Layer[],
  source: string,
  spelling: CodeSpelling,
  overridden?: string,
): Config {
  const own = layers.filter(({ isPreset }) => !isPreset);
  const settings = layers.reduce((all, layer) => merge(all, layer.settings), DEFAULTS);
  const isInherited = layers.findLast((layer) => layer.settings.exclude)?.isPreset ?? false;
  const placeOf = (path: Path): string => formatReports([blame({ path, message: '' }, own)]);
  const { config, problems } = resolveConfig(settings, source, { spelling, isInherited, placeOf });
  const broken = layers.flatMap((layer) => layer.broken);
  // A broken key has fallen back to its default, and what follows from that is no real mistake.
  const found = [...problems, ...(spelling === 'as typed' ? checkFiles(config) : [])].filter(
    ({ path, related = [] }) =>
      ![path, ...related].some((key) => broken.some((bad) => startsWith(key, bad))),
  );
  const real = found.filter(({ isWarning }) => !isWarning);
  const warnings = found
    // What a preset brings is not the user's to mend.
    .filter(
      ({ isWarning, path }) =>
        isWarning && (path.length === 0 || own.some((layer) => layer.blame(path, ''))),
    )
    .map((problem) => formatReports([blame(problem, own)]));
  const reports = [
    ...layers.flatMap((layer) => layer.reports),
    ...real.map((problem) => blame(problem, own)),
  ];
  const readings = [...new Set(layers.flatMap(({ reading }) => reading ?? []))];
  // Settings that clash often come half from the file and half from what it extends.
  const causes = overridden && real.length > 0 ? [overridden] : [];
  if (reports.length > 0)
    throw new SetupError([formatReports(reports), ...causes, ...readings].join('\n'));
  if (overridden) warnings.push(overridden);
  warnings.push(...layers.flatMap(({ note }) => note ?? []));
  const hasStrategy = own.some((layer) => layer.settings.players?.strategy);
  return {
    ...config,
    ...(hasStrategy && { hintStrategy: config.players.strategy }),
    ...(readings.length > 0 && { readings }),
    ...(warnings.length > 0 && { warnings }),
  };
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, at) => step === path[at]);
}

function blame({ path, related = [], message }: Problem, layers: readonly Layer[]): Report {
  const reports = [path, ...related].flatMap((key) =>
    layers.toReversed().map((layer) => layer.blame(key, message)),
  );
  return reports.find(Boolean) ?? { message };
}
