import type { Command } from 'commander';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { SetupError } from '../core/errors.js';
import { userFolder } from '../core/user-folder.js';
import { App } from '../session/app.js';
import { describeStatistics } from '../terminal/statistics.js';
import { type OutputFlags, type RuleFlags, withLanguageFlag, withOutputFlags } from './options.js';
import { configOf, containerFor, printerFor } from './setup.js';
import type { Shell } from './shell.js';

async function printStatistics(shell: Shell, flags: OutputFlags): Promise<void> {
  const { records, wording } = (await containerFor(shell, wordingConfig(flags, shell))).get(App);
  const printer = printerFor(shell, flags.plain);
  // The JSON has no chart, which takes time to work out.
  const report = await records.report(flags.json ? 0 : undefined);
  printer.printError(...report.warnings);
  if (flags.json) return printer.printJson(report.statistics);
  printer.print(...describeStatistics(report, printer.isPlain, wording));
  printer.print(wording.say('dataKeptIn', { folder: userFolder('data', shell.environment) }));
}

export function addStats(program: Command, shell: Shell): void {
  withOutputFlags(withLanguageFlag(program.command('stats')))
    .description('show lifetime statistics')
    .action((flags: OutputFlags) => printStatistics(shell, flags));
}

/** Only the config's words matter here, so neither its plug-ins nor a mistake in it gets in the way. */
function wordingConfig(flags: RuleFlags, shell: Shell): Config {
  const defaults = loadConfig({ overrides: { language: flags.language } });
  try {
    const { language, messages } = configOf(shell, flags);
    return { ...defaults, language, messages };
  } catch (error) {
    if (error instanceof SetupError) return defaults;
    throw error;
  }
}
