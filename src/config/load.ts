import { resolve } from 'node:path';
import { SetupError } from '../core/errors.js';
import { checkFiles } from './check-files.js';
import type { Config, Settings } from './config.js';
import { DEFAULTS, merge } from './defaults.js';
import { presetFile } from './files.js';
import { type Layer, overridesLayer, readLayer } from './layer.js';
import { type Path, type Problem, type Report, formatReports } from './problem.js';
import { resolveConfig } from './resolve.js';

export interface ConfigRequest {
  /** The path of a YAML file. With neither this nor a preset, the rules are the defaults. */
  readonly file?: string;
  readonly preset?: string;
  /** Keys as in the file, which they override. */
  readonly overrides?: Omit<Settings, 'extends'>;
}

/** Reads and checks the rules. Throws one error that lists every mistake. */
export function loadConfig({ file, preset, overrides = {} }: ConfigRequest = {}): Config {
  if (file !== undefined && preset !== undefined)
    throw new SetupError('Give a config file or a preset, not both.');
  const source = file === undefined ? presetFile(preset ?? 'classic') : resolve(file);
  const chosen = readLayer(source);
  const base = chosen.settings.extends;
  const presets = file === undefined ? [chosen] : base ? [readLayer(presetFile(base))] : [];
  const own = [...(file === undefined ? [] : [chosen]), overridesLayer(overrides)];
  return combine(presets, own, source, checkFiles);
}

/** The rules of a saved round. The files that they name need not exist any more. */
export function restoreConfig(settings: unknown, source: string): Config {
  return combine([], [overridesLayer(settings)], source, () => []);
}

function combine(
  presets: readonly Layer[],
  own: readonly Layer[],
  source: string,
  checkMore: (config: Config) => Problem[],
): Config {
  const layers = [...presets, ...own];
  const settings = layers.reduce((all, layer) => merge(all, layer.settings), DEFAULTS);
  const inheritsExclusions = own.every((layer) => !layer.settings.exclude);
  const { config, problems } = resolveConfig(settings, source, inheritsExclusions);
  const broken = layers.flatMap((layer) => layer.broken);
  // A broken key has fallen back to its default, and what follows from that is no real mistake.
  const real = [...problems, ...checkMore(config)].filter(
    ({ path, related = [] }) =>
      ![path, ...related].some((key) => broken.some((bad) => startsWith(key, bad))),
  );
  const reports = [
    ...layers.flatMap((layer) => layer.reports),
    ...real.map((problem) => blame(problem, own)),
  ];
  if (reports.length > 0) throw new SetupError(formatReports(reports));
  return config;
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
