import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { SetupError } from '../core/errors.js';
import { findName } from '../core/text.js';
import { checkShape } from './yaml/check-shape.js';
import { DEFAULTS, type Settings } from './config.js';
import { LANGUAGES, SCHEMA, SHIPPED_LISTS } from './keys.js';
import { shippedLanguage } from './language.js';
import { findPackage } from './packages.js';
import { type Path, type Problem, type Report, formatReports, valueAt } from './yaml/problem.js';
import { findBuiltIn } from './resolve-slots.js';
import { type Slot, type SlotSetting, isPath, partsIn } from './slots.js';
import { readYamlFile } from './yaml/yaml-file.js';

/** One source of settings: a preset, a user's file, or overrides. */
export interface Layer {
  /** Without the keys that are `broken`. */
  readonly settings: Settings;
  readonly broken: readonly Path[];
  readonly reports: readonly Report[];
  /** What `config check` says of how the file was read. */
  readonly reading?: string;
  /** What the player is told of it as play starts. */
  readonly note?: string;
  /** The lines of its file, as they were typed. */
  readonly lines?: readonly string[];
  /** A preset is not the user's to mend, so no mistake is blamed on it. */
  readonly isPreset?: boolean;
  /** The report of a problem at `path`, if this layer sets that key. */
  blame(path: Path, message: string): Report | undefined;
}

export function readLayer(file: string): Layer {
  const { value, text, locate, problems, legacyEncoding } = readYamlFile(file, SCHEMA);
  const reading = legacyEncoding && `${file}: read as ${legacyEncoding}, since it is not Unicode.`;
  return { ...layerOf(value, dirname(file), locate, problems), reading, lines: text.split('\n') };
}

/** Settings that come from no file. Their paths are relative to the current folder. */
export function overridesLayer(overrides: unknown): Layer {
  return layerOf(
    JSON.parse(JSON.stringify(overrides)),
    resolve('.'),
    (_, message) => ({ message }),
    [],
  );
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
  const lineOf = (path: Path): number | undefined =>
    valueAt(value, path) === undefined ? undefined : locate(path, '').place?.line;
  const problems = [...earlier, ...checkShape(value, lineOf)];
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

/** `undefined` for a path. A name that is neither is refused later, with its line. */
function shippedLanguageAlone(typed: string): string | undefined {
  if (/[/\\]|\.ya?ml$/i.test(typed)) return undefined;
  const names = Object.entries({ ...LANGUAGES, auto: 'auto' });
  return shippedLanguage(typed) ?? names.find(([, name]) => findName(typed, [name]))?.[0] ?? typed;
}

function withAbsolutePaths(settings: Settings | undefined = {}, folder: string): Settings {
  const { colours, codes, hangman, implementations } = settings;
  const absolute = (path: string): string =>
    resolve(folder, path.replace(/^~(?=[/\\])/, homedir()));
  const placePart = (slot: Slot, use: string): string => {
    if (findBuiltIn(slot, use)) return use;
    if (isPath(use) && existsSync(absolute(use))) return absolute(use);
    return findPackage(use, folder) ?? (isPath(use) ? absolute(use) : use);
  };
  const placeSlot = (slot: Slot, setting: SlotSetting): SlotSetting =>
    partsIn(setting).map((part) => ({ ...part, use: placePart(slot, part.use) }));
  const slots = Object.entries(implementations ?? {});
  const placeList = (list?: string | readonly string[]): typeof list =>
    typeof list === 'string' ? (findName(list, ['any', ...SHIPPED_LISTS]) ?? absolute(list)) : list;
  return {
    ...settings,
    extends: [settings.extends ?? []].flat().map((name) => (isPath(name) ? absolute(name) : name)),
    language:
      settings.language && (shippedLanguageAlone(settings.language) ?? absolute(settings.language)),
    colours:
      typeof colours === 'object'
        ? colours.map((entry) =>
            typeof entry === 'object' && entry.image
              ? { ...entry, image: absolute(entry.image) }
              : entry,
          )
        : colours,
    codes: codes && { secrets: placeList(codes.secrets), guesses: placeList(codes.guesses) },
    hangman:
      typeof hangman?.words === 'string' ? { ...hangman, words: absolute(hangman.words) } : hangman,
    implementations: Object.fromEntries(
      slots.map(([slot, setting]) => [slot, placeSlot(slot as Slot, setting)]),
    ),
  };
}
