import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Settings } from '../config/config.js';
import { usualConfigFile } from '../config/files.js';
import { type KeyPath, LANGUAGES, PRESETS, limitsOf } from '../config/keys.js';
import type { ConfigRequest } from '../config/load.js';
import { BREAKERS, MAKERS, type Players, STRATEGIES } from '../config/players.js';
import { capitalised, findName, suggestion } from '../core/text.js';
import type { Environment } from '../core/user-folder.js';
import type { PlayOptions } from '../terminal/terminal.js';

/** The flags that change the config. */
export interface RuleFlags extends Partial<Players> {
  readonly config?: string;
  readonly preset?: string;
  readonly language?: string;
  readonly pegs?: number;
  readonly colours?: Settings['colours'];
  readonly colors?: Settings['colours'];
  readonly guesses?: number;
  readonly seed?: string;
  readonly save?: boolean;
  readonly showSecret?: boolean;
}

export interface PlayFlags extends RuleFlags, PlayOptions {
  readonly plain?: boolean;
}

export interface OutputFlags extends RuleFlags {
  readonly json?: boolean;
  readonly plain?: boolean;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function within(...path: KeyPath): (text: string) => number {
  const { minimum, maximum } = limitsOf(path);
  return wholeNumber(minimum!, maximum!);
}

export function oneOf(names: readonly string[]): (text: string) => string {
  return (text) => {
    const name = findName(text, names);
    if (name) return name;
    throw new InvalidArgumentError(capitalised(suggestion(text, names)));
  };
}

function parseColours(text: string): Settings['colours'] {
  return /^-?\d+$/.test(text)
    ? within('colours')(text)
    : text.split(',').map((name) => name.trim());
}

export function withLanguageFlag(command: Command): Command {
  return command.option(
    '--language <name>',
    `${Object.keys(LANGUAGES).join(', ')}, auto, or a file`,
  );
}

export function withRuleFlags(command: Command): Command {
  return withLanguageFlag(command)
    .optionsGroup('Rules:')
    .addOption(new Option('--config <file>', 'read the rules from this file').conflicts('preset'))
    .option('--preset <name>', PRESETS.join(', '), oneOf(PRESETS))
    .option('--pegs <n>', 'pegs in a row', within('pegs'))
    .option('--colours <n|a,b,c>', 'how many colours, or which (also --colors)', parseColours)
    .addOption(new Option('--colors <n|a,b,c>').argParser(parseColours).hideHelp())
    .option('--guesses <n>', 'guesses in a round', within('guesses'))
    .optionsGroup('Options:');
}

export function withStrategyFlag(command: Command): Command {
  return command.option('--strategy <name>', STRATEGIES.join(', '), oneOf(STRATEGIES));
}

export function withPlayFlags(command: Command): Command {
  const playing = withRuleFlags(command)
    .optionsGroup('Playing:')
    .addOption(new Option('--seed <text>', 'the same secrets on every machine').conflicts('daily'))
    .option('--daily', "play today's puzzle, the same for everyone")
    .addOption(
      new Option('--date <YYYY-MM-DD>', "an earlier day's puzzle")
        .implies({ daily: true })
        .conflicts('seed'),
    )
    .addOption(
      new Option('--challenge <code>', 'play the round that a friend has shared').conflicts([
        'daily',
        'date',
        'resume',
      ]),
    )
    .option('--resume', 'continue the latest unfinished round')
    .option('--no-save', 'keep neither rounds nor statistics')
    .option('--show-secret', 'show the secret at the start of each round')
    .option('--plain', 'lines of text in place of the board')
    .option('--maker <who>', `who sets the secret: ${MAKERS.join(', ')}`, oneOf(MAKERS))
    .option('--breaker <who>', `who guesses: ${BREAKERS.join(', ')}`, oneOf(BREAKERS))
    .option('--alternate', 'swap roles each round, and keep a match score');
  return withStrategyFlag(playing).optionsGroup('Options:');
}

export function withOutputFlags(command: Command): Command {
  return command.option('--json', 'print JSON').option('--plain', 'use no escape codes');
}

export function requestOf(flags: RuleFlags, environment: Environment): ConfigRequest {
  const { preset, pegs, guesses, showSecret, seed, maker, breaker, alternate, strategy } = flags;
  return {
    file: preset ? undefined : (flags.config ?? usualConfigFile(environment)),
    preset,
    overrides: {
      pegs,
      colours: flags.colours ?? flags.colors,
      guesses,
      showSecret,
      language: flags.language,
      save: flags.save === false ? false : undefined,
      players: { maker, breaker, alternate, strategy },
      implementations: seed === undefined ? {} : { randomGenerator: { use: 'seeded', seed } },
    },
  };
}
