import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { SetupError } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { printable, quoted, suggestion } from '../core/text.js';
import { LEVELS } from '../store/recorder.js';
import { analyse } from './analyse.js';
import { checkConfig, initConfig, listPresets, showConfig, writeCatalogue } from './config.js';
import { history } from './history.js';
import {
  type PlayFlags,
  oneOf,
  wholeNumber,
  withHangmanFlags,
  withLanguageFlag,
  withPlayFlags,
  withRuleFlags,
  withStrategyFlag,
} from './options.js';
import { play } from './play.js';
import { puzzle } from './puzzle.js';
import { solve } from './solve.js';
import { stats } from './stats.js';
import { web } from './web.js';

const EXAMPLES = `
Examples:
  mastermind                                   play by the rules in config.yaml
  mastermind --preset bulls-and-cows           play with digits
  mastermind --pegs 5 --colours 8              change the board for one game
  mastermind --maker human --breaker computer  let the computer break your code
  mastermind --daily                           play today's puzzle
  mastermind hangman --words spelling.txt      play Hangman with your own words
  mastermind solve RRGG=1,0                    what to play next on a real board
  mastermind analyse --strategy optimal        prove the best strategy

Each command has its own options: mastermind play --help`;

export function createCommands(): Command {
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as {
    version: string;
  };
  const program = new Command('mastermind')
    .description('Mastermind, Bulls and Cows and Hangman, with rules that you can edit.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .exitOverride();
  addGames(program);
  addTools(program);
  addConfig(program.command('config').description('write, check or show the rules'));
  return program;
}

function withOutputFlags(command: Command): Command {
  return command.option('--json', 'print JSON').option('--plain', 'use no escape codes');
}

function addGames(program: Command): void {
  withPlayFlags(program.command('play', { isDefault: true }))
    .description('play Mastermind in the terminal (the default)')
    .allowExcessArguments()
    .action((flags: PlayFlags, { args: [stray] }: Command) => {
      if (stray === undefined) return play('mastermind', flags);
      const names = program.commands.map((command) => command.name());
      if (names.includes(stray))
        throw new SetupError(`Put the command before its options: mastermind ${stray} …`);
      if (flags.colours ?? flags.colors)
        throw new SetupError(
          `Stray word ${quoted(stray)}. Join colours with commas: Red,Green,Blue`,
        );
      throw new SetupError(`Unknown command ${quoted(stray)}: ${suggestion(stray, names)}`);
    });
  withHangmanFlags(withPlayFlags(program.command('hangman')))
    .description('play Hangman in the terminal')
    .action((flags: PlayFlags) => {
      // Asking the computer to guess means that it should guess your word.
      const maker =
        flags.maker ??
        (flags.breaker === 'computer' ? 'human' : flags.daily ? 'computer' : undefined);
      return play('hangman', { ...flags, maker });
    });
  withOutputFlags(withRuleFlags(program.command('puzzle')))
    .description('deduce the one secret that fits some rows')
    .option('--level <level>', LEVELS.join(', '), oneOf(LEVELS), 'normal')
    .option('--seed <text>', 'the same puzzles on every machine')
    .option('--no-save', 'keep no tally')
    .action(puzzle);
  withHangmanFlags(withPlayFlags(program.command('web')))
    .description('play both games on a graphical board')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), 0)
    .option('--no-open', 'do not open the browser')
    .action(web);
}

function addTools(program: Command): void {
  withOutputFlags(withStrategyFlag(withRuleFlags(program.command('solve'))))
    .description('help with a game that is played elsewhere')
    .argument('[rows...]', 'the rows so far, each as GUESS=REPLY: RRGG=1,0')
    .action(solve);
  withOutputFlags(withStrategyFlag(withRuleFlags(program.command('analyse').alias('analyze'))))
    .description('play a strategy against every secret')
    .option('--opening <code>', 'start with this guess')
    .option('--max-depth <n>', 'find every secret within this many guesses', wholeNumber(1, 1000))
    .option(
      '--threads <n>',
      'threads to use (default: all cores on large boards)',
      wholeNumber(1, 64),
    )
    .option('--tree <file>', 'write the whole strategy as JSON')
    .action(analyse);
  withOutputFlags(withLanguageFlag(program.command('stats')))
    .description('show lifetime statistics')
    .action(stats);
  withOutputFlags(withLanguageFlag(program.command('history')))
    .description('list finished rounds, or show one with its review')
    .argument('[n]', 'the round, from the latest', wholeNumber(1, 1e9))
    .option('--config <file>', 'the config that loads the plug-ins of those rounds')
    .action(history);
}

function addConfig(config: Command): void {
  const withFile = (name: string): Command =>
    withRuleFlags(config.command(name).argument('[file]'));
  withFile('init')
    .description('write a commented config file, never over an existing one')
    .action(initConfig);
  withFile('check')
    .description('check a config file, its plug-ins and its word list')
    .action(checkConfig);
  withFile('show').description('print the rules in force, and their file').action(showConfig);
  config
    .command('catalogue')
    .argument('[file]')
    .option('--language <name>', 'the shipped language to start from', 'en')
    .description('write out every phrase, to translate or reword')
    .action(writeCatalogue);
  config.command('presets').description('list the presets').action(listPresets);
}
