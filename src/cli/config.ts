import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PRESETS, describePreset, userConfigFile } from '../config/files.js';
import { loadConfig } from '../config/load.js';
import { SCHEMA_FILE } from '../config/schema.js';
import { writeConfig } from '../config/write.js';
import { tryConfig } from '../container/tools.js';
import { errorCode, reasonOf } from '../core/errors.js';
import { type RuleFlags, requestOf } from './options.js';
import { print, printError } from './process-streams.js';

export function initConfig(named: string | undefined, flags: RuleFlags): void {
  const file = resolve(named ?? flags.config ?? userConfigFile(process.env));
  const config = loadConfig(requestOf({ ...flags, preset: flags.preset ?? 'classic' }));
  const header = [
    `# yaml-language-server: $schema=${pathToFileURL(SCHEMA_FILE).href}`,
    '# Edit, save and play. Any key may be left out. To check it: mastermind config check',
  ];
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${header.join('\n')}\n\n${writeConfig(config, true)}\n`, { flag: 'wx' });
  } catch (error) {
    const exists =
      errorCode(error) === 'EEXIST' && (error as { syscall?: string }).syscall === 'open';
    throw new Error(
      exists
        ? `${file} already exists, and is left as it is.`
        : `Cannot write ${file}: ${reasonOf(error)}.`,
      { cause: error },
    );
  }
  print(`Wrote ${file}`);
}

export async function checkConfig(named: string | undefined, flags: RuleFlags): Promise<void> {
  const config = loadConfig(requestOf({ ...flags, config: named ?? flags.config }));
  printError(...(await tryConfig(config)));
  print(`${config.source} is valid.`);
}

export function showConfig(named: string | undefined, flags: RuleFlags): void {
  const config = loadConfig(requestOf({ ...flags, config: named ?? flags.config }));
  print(`# Rules from ${config.source}`, writeConfig(config, false));
}

export function listPresets(): void {
  print(...PRESETS.map((name) => name.padEnd(16) + describePreset(name)));
}
