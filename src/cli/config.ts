import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { catalogueFile } from '../config/catalogues.js';
import { SCHEMA_FILE, describePreset, userConfigFile } from '../config/files.js';
import { LANGUAGES, PRESETS } from '../config/keys.js';
import { shippedLanguage } from '../config/language.js';
import { loadConfig } from '../config/load.js';
import { writeConfig } from '../config/write.js';
import { SetupError, errorCode, reasonOf } from '../core/errors.js';
import { fail } from '../core/result.js';
import { quoted, suggestion } from '../core/text.js';
import { GAMES } from '../games/definitions.js';
import { RuleSet, checkPlayers } from '../games/rule-set.js';
import { WordList } from '../hangman/word-list.js';
import { hexOfName } from '../parts/peg/palette.js';
import { Peg } from '../parts/peg/peg.js';
import { compose } from './compose.js';
import { type RuleFlags, requestOf } from './options.js';
import { print, printError } from './print.js';

export function initConfig(named: string | undefined, flags: RuleFlags): void {
  const file = resolve(named ?? flags.config ?? userConfigFile(process.env));
  const config = loadConfig(requestOf({ ...flags, preset: flags.preset ?? 'classic' }));
  const header = [
    `# yaml-language-server: $schema=${pathToFileURL(SCHEMA_FILE).href}`,
    '# Edit, save and play. Any key may be left out. To check it: mastermind config check',
  ];
  writeNewFile(file, `${header.join('\n')}\n\n${writeConfig(config, true)}\n`);
}

export function writeCatalogue(
  named: string | undefined,
  { language }: { language: string },
): void {
  const shipped = shippedLanguage(language);
  if (!shipped)
    throw new SetupError(
      `Unknown language ${quoted(language)}: ${suggestion(language, Object.keys(LANGUAGES))}`,
    );
  const text = readFileSync(catalogueFile(shipped), 'utf8');
  if (named === undefined) process.stdout.write(text);
  else writeNewFile(resolve(named), text);
}

function writeNewFile(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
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
  print(`Wrote ${file}`);
}

export async function checkConfig(named: string | undefined, flags: RuleFlags): Promise<void> {
  const config = loadConfig(requestOf({ ...flags, config: named ?? flags.config }));
  const container = await compose(config);
  const rules = container.get(RuleSet);
  const isShaded = container.get(Peg).faces.some(({ hex }) => hex);
  for (const { name, hex, image } of isShaded ? config.colours : []) {
    if (!hex && !image && !hexOfName(name))
      printError(
        `${quoted(name)} is not a colour that the game knows. To choose its shade: { name: ${name}, hex: "#rrggbb" }`,
      );
  }
  for (const { name } of GAMES) {
    const dealer = rules.newDealer(name);
    const refusal = checkPlayers(rules, name, false);
    const dealt = refusal ? fail(refusal) : await dealer.deal(dealer.players);
    if (!dealt.ok) throw new SetupError(`${config.source}: ${dealt.error}`);
    printError(...dealer.warnings);
  }
  const { reading } = container.get(WordList);
  print(
    ...(config.readings ?? []),
    ...(config.listed?.readings ?? []),
    ...(reading ? [reading] : []),
    `${config.source} is valid.`,
  );
}

export function showConfig(named: string | undefined, flags: RuleFlags): void {
  const config = loadConfig(requestOf({ ...flags, config: named ?? flags.config }));
  print(`# Rules from ${config.source}`, writeConfig(config, false));
}

export function listPresets(): void {
  print(...PRESETS.map((name) => name.padEnd(16) + describePreset(name)));
}
