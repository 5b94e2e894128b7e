import { errorCode } from '../core/errors.js';
import { processStreams } from '../terminal/streams.js';
import { ProcessSignals } from './process-signals.js';
import { EXIT, reportError, runCommand } from './program.js';
import type { Shell } from './shell.js';

const shell: Shell = {
  environment: process.env,
  streams: processStreams(),
  signals: new ProcessSignals(),
  clock: () => Date.now(),
  onExit(listener) {
    process.once('exit', listener);
    return () => void process.off('exit', listener);
  },
};

const report = (error: unknown): number => reportError(error, shell.streams);

/** A plug-in's timer, or a solver that is still at work, must not keep the process alive. */
function exitOnceWritten(code: number): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));
}

// Node's own report would quote a whole line of the minified bundle.
process.on('uncaughtException', (error) => process.exit(report(error)));
process.stdout.on('error', (error) => {
  // The terminal is gone. Node 20 would abort in `exit`, as it fails to restore it.
  if (errorCode(error) === 'EIO' && process.stdout.isTTY) process.kill(process.pid, 'SIGHUP');
  // A reader that has seen enough, such as `head`, is a normal end.
  process.exit(errorCode(error) === 'EPIPE' ? EXIT.normal : report(error));
});

runCommand(process.argv.slice(2), shell).then(exitOnceWritten, report);
