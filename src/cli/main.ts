import { CommanderError } from 'commander';
import { SetupError, errorCode, reasonOf } from '../core/errors.js';
import { printError } from './process-streams.js';
import { createProgram } from './program.js';

const EXIT = { normal: 0, failure: 1, usage: 2 };
/** Leaving through `exit` lets a board restore the terminal. */
const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.normal : EXIT.usage;
  printError(reasonOf(error));
  return error instanceof SetupError ? EXIT.usage : EXIT.failure;
}

for (const [signal, code] of Object.entries(SIGNAL_EXITS))
  process.on(signal, () => process.exit(code));
// The shell's prompt must not land on the line of ours.
process.prependListener('SIGINT', () => process.stdout.isTTY && process.stdout.write('\n'));
// Node's own report would quote a whole line of the minified bundle.
process.on('uncaughtException', (error) => process.exit(report(error)));
// A reader that has seen enough, such as `head`, is a normal end.
process.stdout.on('error', (error) =>
  process.exit(errorCode(error) === 'EPIPE' ? EXIT.normal : report(error)),
);

createProgram()
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = report(error)));
