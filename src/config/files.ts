import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { SetupError } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { findName, quoted, suggestion } from '../core/text.js';
import { PRESETS } from './keys.js';

export const SCHEMA_FILE: string = packageFile('config/config.schema.json');

type Environment = Readonly<Record<string, string | undefined>>;

const XDG = {
  config: { variable: 'XDG_CONFIG_HOME', usual: '.config' },
  data: { variable: 'XDG_DATA_HOME', usual: '.local/share' },
  cache: { variable: 'XDG_CACHE_HOME', usual: '.cache' },
};

export function presetFile(typed: string): string {
  const name = findName(typed, PRESETS);
  if (!name) throw new SetupError(`Unknown preset ${quoted(typed)}: ${suggestion(typed, PRESETS)}`);
  return packageFile(`config/presets/${name}.yaml`);
}

/** A preset's first line is a comment that says what it is. */
export function describePreset(name: string): string {
  return readFileSync(presetFile(name), 'utf8').split('\n')[0]!.replace('#', '').trim();
}

export function userFolder(kind: keyof typeof XDG, environment: Environment): string {
  if (environment.MASTERMIND_HOME) return resolve(environment.MASTERMIND_HOME);
  const folder = envPaths('mastermind', { suffix: '' })[kind];
  // The XDG specification says to ignore a relative path, which env-paths does not.
  const isRelative = environment[XDG[kind].variable] && !isAbsolute(folder);
  return isRelative ? join(homedir(), XDG[kind].usual, 'mastermind') : folder;
}

export function userConfigFile(environment: Environment): string {
  return join(userFolder('config', environment), 'config.yaml');
}

/** Never one from the current folder, because a config can name code to load. */
export function usualConfigFile(environment: Environment): string {
  if (environment.MASTERMIND_CONFIG) return environment.MASTERMIND_CONFIG;
  const own = userConfigFile(environment);
  return existsSync(own) ? own : packageFile('config/config.yaml');
}
