import { CommanderError } from 'commander';
import { SetupError, errorCode, reasonOf } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { printError } from './print.js';
import { createCommands } from './program.js';

const EXIT = { normal: 0, failure: 1, usage: 2 };

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.normal : EXIT.usage;
  printError(reasonOf(error));
  return error instanceof SetupError ? EXIT.usage : EXIT.failure;
}

/** A plug-in's timer, or a solver that is still at work, must not keep the process alive. */
function exitOnceWritten(code: number): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));
}

/** What a plug-in throws from a timer or a promise of its own reaches no caller that could name it. */
function blamed(error: unknown): unknown {
  const frames = String((error as Error | undefined)?.stack).matchAll(
    /^ +at (?:.* \()?(.+?)\)?$/gm,
  );
  const place = [...frames]
    .map(([, frame]) => frame!)
    .find((frame) => /[/\\]/.test(frame) && !frame.startsWith('node:'));
  const isOurs = !place || place.includes(packageFile('dist'));
  return isOurs ? error : new Error(`${reasonOf(error)} (thrown at ${place})`);
}

// Node's own report would quote a whole line of the minified bundle.
process.on('uncaughtException', (error) => process.exit(report(blamed(error))));
// A reader that has seen enough, such as `head`, is a normal end.
process.stdout.on('error', (error) =>
  process.exit(errorCode(error) === 'EPIPE' ? EXIT.normal : report(error)),
);

createCommands()
  .parseAsync()
  .then(() => EXIT.normal, report)
  .then(exitOnceWritten, report);
