import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { catalogueFile } from '../config/catalogues.js';
import type { Config } from '../config/config.js';
import { SCHEMA_FILE, describePreset, userConfigFile, usualConfigFile } from '../config/files.js';
import { LANGUAGES, PRESETS } from '../config/keys.js';
import { shippedLanguage } from '../config/language.js';
import { writeCommented } from '../config/write-commented.js';
import { writeConfig } from '../config/write.js';
import { SetupError, errorCode, reasonOf } from '../core/errors.js';
import { quoted, shellWord, suggestion } from '../core/text.js';
import { PRIVATE_FOLDER } from '../core/user-folder.js';
import { checkConfig } from './check-config.js';
import { type RuleFlags, withRuleFlags } from './options.js';
import type { Printer } from './printer.js';
import { commandNameOf, configOf, printerFor } from './setup.js';
import type { Shell } from './shell.js';

export function addConfig(program: Command, shell: Shell): void {
  const config = program.command('config').description('write, check or show the rules');
  const withFile = (name: string): Command =>
    withRuleFlags(config.command(name).argument('[file]'));
  const rulesIn = (named: string | undefined, flags: RuleFlags): Config =>
    configOf(shell, { ...flags, config: named ?? flags.config });
  const printer = printerFor(shell);

  withFile('init')
    .description('write a commented config file, never over an existing one')
    .action((named: string | undefined, flags: RuleFlags) =>
      initConfig(shell, named ?? flags.config, flags),
    );
  withFile('check')
    .description('check a config file, and show the game that it makes')
    .action((named: string | undefined, flags: RuleFlags) =>
      checkConfig(shell, rulesIn(named, flags)),
    );
  withFile('show')
    .description('print the rules in force, and their file')
    .action((named: string | undefined, flags: RuleFlags) => {
      const rules = rulesIn(named, flags);
      printer.print(`# Rules from ${rules.source}`, writeConfig(rules));
    });
  config
    .command('catalogue')
    .argument('[file]')
    .option('--language <name>', 'the shipped language to start from', 'en')
    .description('write out every phrase, to translate or reword')
    .action((named: string | undefined, { language }: { language: string }) =>
      writeCatalogue(shell, named, language),
    );
  config
    .command('presets')
    .description('list the presets')
    .action(() => printer.print(...PRESETS.map((name) => name.padEnd(16) + describePreset(name))));
}

function initConfig(shell: Shell, named: string | undefined, flags: RuleFlags): void {
  const { environment } = shell;
  const printer = printerFor(shell);
  const config = configOf(shell, { ...flags, preset: flags.preset ?? 'classic' });
  const file = resolve(named ?? userConfigFile(environment));
  const header = { schema: pathToFileURL(SCHEMA_FILE).href, command: 'mastermind' };
  writeNewFile(file, writeCommented(config, header), printer);
  if (file !== resolve(usualConfigFile(environment)))
    printer.print(`To play it: ${commandNameOf(shell)} --config ${shellWord(file)}`);
}

function writeCatalogue(shell: Shell, named: string | undefined, language: string): void {
  const shipped = shippedLanguage(language);
  if (!shipped)
    throw new SetupError(
      `Unknown language ${quoted(language)}: ${suggestion(language, Object.keys(LANGUAGES))}`,
    );
  const text = readFileSync(catalogueFile(shipped), 'utf8');
  if (named === undefined) shell.streams.output.write(text);
  else writeNewFile(resolve(named), text, printerFor(shell));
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
