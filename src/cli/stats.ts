import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { SetupError } from '../core/errors.js';
import { Records } from '../session/records/records.js';
import { DataFolder } from '../store/data-folder.js';
import { describeStatistics } from '../terminal/statistics.js';
import { isPlain } from '../terminal/streams.js';
import { Wording } from '../wording/wording.js';
import { compose } from './compose.js';
import { type PlayFlags, type RuleFlags, requestOf } from './options.js';
import { print, printError, printJson } from './print.js';

export async function stats(flags: PlayFlags & { json?: boolean }): Promise<void> {
  const container = await compose(wordingConfig(flags));
  const wording = container.get(Wording);
  // The JSON has no chart, which takes time to work out.
  const report = await container.get(Records).report(flags.json ? 0 : undefined);
  printError(...report.warnings);
  if (flags.json) return printJson(report.statistics);
  const plain = isPlain(process.stdout, flags.plain);
  print(...describeStatistics(report, plain, wording));
  print(wording.say('dataKeptIn', { folder: container.get(DataFolder) }));
}

/** Only the config's words matter here, so neither its plug-ins nor a mistake in it gets in the way. */
function wordingConfig(flags: RuleFlags): Config {
  const defaults = loadConfig({ overrides: { language: flags.language } });
  try {
    const { language, messages } = loadConfig(requestOf(flags));
    return { ...defaults, language, messages };
  } catch (error) {
    if (error instanceof SetupError) return defaults;
    throw error;
  }
}
