import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { describeError } from '../core/describe-error.js';
import { SetupError } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { printable } from '../core/text.js';
import { type Streams, writeLines } from '../terminal/streams.js';
import { addAnalyse } from './analyse.js';
import { addConfig } from './config.js';
import { addHangman } from './hangman.js';
import { addHistory } from './history.js';
import { addPlay } from './play.js';
import { addPuzzle } from './puzzle.js';
import { addReview } from './review.js';
import { type Shell, isTerminal } from './shell.js';
import { addSolve } from './solve.js';
import { addStats } from './stats.js';
import { addWeb } from './web.js';

export const EXIT = { normal: 0, failure: 1, usage: 2 } as const;

/** In the order of the help. */
const COMMANDS = [
  addPlay,
  addHangman,
  addPuzzle,
  addWeb,
  addSolve,
  addReview,
  addAnalyse,
  addStats,
  addHistory,
  addConfig,
];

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

/** Runs `mastermind` with these arguments, and gives its exit code. */
export async function runCommand(args: readonly string[], shell: Shell): Promise<number> {
  try {
    const program = createParser(shell.streams);
    for (const add of COMMANDS) add(program, shell);
    await program.parseAsync(args, { from: 'user' });
    return EXIT.normal;
  } catch (error) {
    return reportError(error, shell.streams);
  }
}

/** Prints the reason, unless commander has, and gives the exit code. */
export function reportError(error: unknown, streams: Streams): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.normal : EXIT.usage;
  writeLines(streams.errors, [describeError(error)]);
  return error instanceof SetupError ? EXIT.usage : EXIT.failure;
}

function createParser(streams: Streams): Command {
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as {
    version: string;
  };
  return new Command('mastermind')
    .description('Mastermind, Bulls and Cows and Hangman, with rules that you can edit.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({
      writeOut: (text) => streams.output.write(text),
      writeErr: (text) => streams.errors.write(text),
      getOutHelpWidth: () => widthOf(streams.output),
      getErrHelpWidth: () => widthOf(streams.errors),
      outputError: (text, write) => write(printable(text)),
    })
    .exitOverride();
}

function widthOf(stream: Streams['output']): number {
  return (isTerminal(stream) ? stream.columns : undefined) ?? 80;
}
