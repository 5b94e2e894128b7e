import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { findName, quoted, suggestion } from '../core/text.js';
import { type Environment, userFolder } from '../core/user-folder.js';
import { PRESETS } from './keys.js';

export const SCHEMA_FILE: string = packageFile('config/config.schema.json');

export function presetFile(typed: string): string {
  const name = findName(typed, PRESETS);
  if (!name) throw new SetupError(`Unknown preset ${quoted(typed)}: ${suggestion(typed, PRESETS)}`);
  return packageFile(`config/presets/${name}.yaml`);
}

/** A preset's first line is a comment that says what it is. */
export function describePreset(name: string): string {
  return readFileSync(presetFile(name), 'utf8').split('\n')[0]!.replace('#', '').trim();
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
