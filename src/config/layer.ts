import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { SetupError, orThrow } from '../core/errors.js';
import { readTextFile } from '../core/text-file.js';
import { checkShape } from './check-shape.js';
import { type Settings, type SlotSetting, isPlugIn } from './config.js';
import { DEFAULTS } from './defaults.js';
import { LimitError, NodeReader } from './node-reader.js';
import { parseYaml } from './parse-yaml.js';
import { type Path, type Place, type Problem, type Report, formatReports } from './problem.js';
import { SCHEMA } from './schema.js';

const MAX_BYTES = 256 * 1024;

/** One source of settings: a preset, a user's file, or overrides. */
export interface Layer {
  /** Without the keys that are `broken`. */
  readonly settings: Settings;
  readonly broken: readonly Path[];
  readonly reports: readonly Report[];
  /** The report of a problem at `path`, if this layer sets that key. */
  blame(path: Path, message: string): Report | undefined;
}

export function readLayer(file: string): Layer {
  // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const parsed = parseYaml(orThrow(readTextFile(file, MAX_BYTES)).replaceAll('\u00a0', ' '));
  const reports = parsed.reports.map((report) => ({ ...report, file }));
  if (!parsed.document) throw new SetupError(formatReports(reports));
  const reader = new NodeReader(parsed.document, parsed.text);
  const reportAt = (offset: number, message: string): Report => {
    const place: Place = parsed.placeOf(offset);
    return { file, place, message };
  };
  let value: unknown;
  try {
    value = reader.read(parsed.document.contents, SCHEMA, []);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new SetupError(formatReports([reportAt(error.offset, error.message)]));
  }
  const locate = (path: Path, message: string): Report => {
    const offset = reader.offsetOf(path);
    return offset === undefined ? locate(path.slice(0, -1), message) : reportAt(offset, message);
  };
  const layer = layerOf(value, dirname(file), locate, reader.problems);
  return { ...layer, reports: [...reports, ...layer.reports] };
}

/** Settings that come from no file. Their paths are relative to the current folder. */
export function overridesLayer(overrides: unknown): Layer {
  return layerOf(JSON.parse(JSON.stringify(overrides)), '.', (_, message) => ({ message }), []);
}

function layerOf(
  value: unknown,
  folder: string,
  locate: (path: Path, message: string) => Report,
  earlier: readonly Problem[],
): Layer {
  const { version } = (value ?? {}) as Settings;
  if (typeof version === 'number' && version > DEFAULTS.version) {
    const message = `This is a version ${version} config, and this Mastermind reads version ${DEFAULTS.version}. Install a newer one.`;
    throw new SetupError(formatReports([locate(['version'], message)]));
  }
  const problems = [...earlier, ...checkShape(value)];
  const broken = problems.map(({ path }) => path.slice(0, typeof path[1] === 'string' ? 2 : 1));
  const settings = withAbsolutePaths(without(value, broken) as Settings, folder);
  const sets = ([key, inner]: Path): boolean => {
    const section = settings[key as keyof Settings];
    return section !== undefined && (typeof inner !== 'string' || inner in Object(section));
  };
  return {
    settings,
    broken,
    reports: problems.map(({ path, message }) => locate(path, message)),
    blame: (path, message) => (sets(path) ? locate(path, message) : undefined),
  };
}

function without(value: unknown, paths: readonly Path[]): unknown {
  if (paths.length === 0) return value;
  if (paths.some((path) => path.length === 0)) return undefined;
  const kept = Object.entries(value as object).map(([key, inner]) => {
    const below = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    return [key, without(inner, below)] as const;
  });
  return Object.fromEntries(kept.filter(([, inner]) => inner !== undefined));
}

function withAbsolutePaths(settings: Settings | undefined = {}, folder: string): Settings {
  const { colours, hangman, implementations } = settings;
  const absolute = (path: string): string =>
    resolve(folder, path.replace(/^~(?=[/\\])/, homedir()));
  const placeSlot = (slot: SlotSetting): SlotSetting => {
    const { use, ...options } = typeof slot === 'string' ? { use: slot } : slot;
    return { ...options, use: isPlugIn(use) ? absolute(use) : use };
  };
  const slots = Object.entries(implementations ?? {});
  return {
    ...settings,
    colours:
      typeof colours === 'object'
        ? colours.map((entry) =>
            typeof entry === 'object' && entry.image
              ? { ...entry, image: absolute(entry.image) }
              : entry,
          )
        : colours,
    hangman: hangman?.words ? { ...hangman, words: absolute(hangman.words) } : hangman,
    implementations: Object.fromEntries(slots.map(([slot, setting]) => [slot, placeSlot(setting)])),
  };
}
