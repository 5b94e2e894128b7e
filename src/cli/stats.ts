import type { Command } from 'commander';
import { inject, injectable } from 'inversify';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { SetupError } from '../core/errors.js';
import { Records } from '../session/records/records.js';
import { DataFolder } from '../store/recorder.js';
import { describeStatistics } from '../terminal/statistics.js';
import { Wording } from '../wording/wording.js';
import type { CommandResolver } from './command-resolver.js';
import { type OutputFlags, type RuleFlags, withLanguageFlag, withOutputFlags } from './options.js';
import { Printer } from './printer.js';

@injectable()
export class StatsCommand {
  constructor(
    @inject(Records) private readonly records: Records,
    @inject(DataFolder) private readonly folder: string,
    @inject(Wording) private readonly wording: Wording,
    @inject(Printer) private readonly printer: Printer,
  ) {}

  async run(flags: OutputFlags): Promise<void> {
    const { records, folder, wording, printer } = this;
    // The JSON has no chart, which takes time to work out.
    const report = await records.report(flags.json ? 0 : undefined);
    printer.printError(...report.warnings);
    if (flags.json) return printer.printJson(report.statistics);
    printer.print(...describeStatistics(report, printer.isPlain, wording));
    printer.print(wording.say('dataKeptIn', { folder }));
  }
}

export function addStats(program: Command, resolver: CommandResolver): void {
  withOutputFlags(withLanguageFlag(program.command('stats')))
    .description('show lifetime statistics')
    .action(async (flags: OutputFlags) => {
      const command = await resolver.resolve(StatsCommand, wordingConfig(flags, resolver), flags);
      await command.run(flags);
    });
}

/** Only the config's words matter here, so neither its plug-ins nor a mistake in it gets in the way. */
function wordingConfig(flags: RuleFlags, resolver: CommandResolver): Config {
  const defaults = loadConfig({ overrides: { language: flags.language } });
  try {
    const { language, messages } = resolver.configOf(flags);
    return { ...defaults, language, messages };
  } catch (error) {
    if (error instanceof SetupError) return defaults;
    throw error;
  }
}
