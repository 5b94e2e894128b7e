import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { inject, injectable } from 'inversify';
import { catalogueFile } from '../config/catalogues.js';
import type { Config } from '../config/config.js';
import { SCHEMA_FILE, describePreset, userConfigFile, usualConfigFile } from '../config/files.js';
import { LANGUAGES, PRESETS } from '../config/keys.js';
import { shippedLanguage } from '../config/language.js';
import { writeCommented } from '../config/write-commented.js';
import { writeConfig } from '../config/write.js';
import { SetupError, errorCode, reasonOf } from '../core/errors.js';
import { quoted, suggestion } from '../core/text.js';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { CommandName } from '../terminal/farewell.js';
import { Streams } from '../terminal/streams.js';
import { CheckConfigCommand } from './check-config.js';
import type { CommandResolver } from './command-resolver.js';
import { type RuleFlags, withRuleFlags } from './options.js';
import { Printer } from './printer.js';
import { Shell } from './shell.js';

@injectable()
export class InitConfigCommand {
  constructor(
    @inject(Shell) private readonly shell: Shell,
    @inject(CommandName) private readonly commandName: string,
    @inject(Printer) private readonly printer: Printer,
  ) {}

  run(named: string | undefined, config: Config): void {
    const { environment } = this.shell;
    const file = resolve(named ?? userConfigFile(environment));
    const header = { schema: pathToFileURL(SCHEMA_FILE).href, command: 'mastermind' };
    writeNewFile(file, writeCommented(config, header), this.printer);
    if (file !== resolve(usualConfigFile(environment)))
      this.printer.print(
        `To play it: ${this.commandName} --config ${/\s/.test(file) ? `"${file}"` : file}`,
      );
  }
}

@injectable()
export class ShowConfigCommand {
  constructor(@inject(Printer) private readonly printer: Printer) {}

  run(config: Config): void {
    this.printer.print(`# Rules from ${config.source}`, writeConfig(config));
  }
}

@injectable()
export class CatalogueCommand {
  constructor(
    @inject(Streams) private readonly streams: Streams,
    @inject(Printer) private readonly printer: Printer,
  ) {}

  run(named: string | undefined, language: string): void {
    const shipped = shippedLanguage(language);
    if (!shipped)
      throw new SetupError(
        `Unknown language ${quoted(language)}: ${suggestion(language, Object.keys(LANGUAGES))}`,
      );
    const text = readFileSync(catalogueFile(shipped), 'utf8');
    if (named === undefined) this.streams.output.write(text);
    else writeNewFile(resolve(named), text, this.printer);
  }
}

@injectable()
export class PresetsCommand {
  constructor(@inject(Printer) private readonly printer: Printer) {}

  run(): void {
    this.printer.print(...PRESETS.map((name) => name.padEnd(16) + describePreset(name)));
  }
}

/** Only `check` is resolved under the user's config, because the others must not load its plug-ins. */
export function addConfig(program: Command, resolver: CommandResolver): void {
  const config = program.command('config').description('write, check or show the rules');
  const withFile = (name: string): Command =>
    withRuleFlags(config.command(name).argument('[file]'));
  withFile('init')
    .description('write a commented config file, never over an existing one')
    .action(async (named: string | undefined, flags: RuleFlags) => {
      const rules = resolver.configOf({ ...flags, preset: flags.preset ?? 'classic' });
      (await resolver.resolve(InitConfigCommand)).run(named ?? flags.config, rules);
    });
  withFile('check')
    .description('check a config file, and show the game that it makes')
    .action(async (named: string | undefined, flags: RuleFlags) => {
      const rules = resolver.configOf({ ...flags, config: named ?? flags.config });
      await (await resolver.resolve(CheckConfigCommand, rules)).run();
    });
  withFile('show')
    .description('print the rules in force, and their file')
    .action(async (named: string | undefined, flags: RuleFlags) => {
      const rules = resolver.configOf({ ...flags, config: named ?? flags.config });
      (await resolver.resolve(ShowConfigCommand)).run(rules);
    });
  config
    .command('catalogue')
    .argument('[file]')
    .option('--language <name>', 'the shipped language to start from', 'en')
    .description('write out every phrase, to translate or reword')
    .action(async (named: string | undefined, { language }: { language: string }) => {
      (await resolver.resolve(CatalogueCommand)).run(named, language);
    });
  config
    .command('presets')
    .description('list the presets')
    .action(async () => (await resolver.resolve(PresetsCommand)).run());
}

function writeNewFile(file: string, text: string, printer: Printer): void {
  try {
    mkdirSync(dirname(file), PRIVATE_FOLDER);
    writeFileSync(file, text, { flag: 'wx' });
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
  printer.print(`Wrote ${file}`);
}
