import type { Signals } from '../core/signals.js';

/** Leaving through `exit` lets a board restore the terminal. After a hang-up there is none. */
const EXIT_CODES: Partial<Record<NodeJS.Signals, number>> = {
  SIGINT: 130,
  SIGTERM: 143,
};

function exitOn(signal: NodeJS.Signals): never {
  // The shell's prompt must not land on the line of ours.
  if (signal === 'SIGINT' && process.stdout.isTTY) process.stdout.write('\n');
  process.exit(EXIT_CODES[signal]);
}

function handleSignals(isHandled: boolean): void {
  for (const signal of Object.keys(EXIT_CODES)) {
    process.off(signal, exitOn);
    if (isHandled) process.on(signal, exitOn);
  }
}

/** The signals of the `mastermind` command. */
export class ProcessSignals implements Signals {
  private stop?: (target: number) => void;

  private isLeftToSystem = false;

  constructor() {
    handleSignals(true);
  }

  leaveToSystem(): void {
    this.isLeftToSystem = true;
    handleSignals(false);
  }

  noteRawMode(isRaw: boolean): void {
    if (this.isLeftToSystem) handleSignals(isRaw);
  }

  /** Not by a signal: on Windows, one that a process sends itself runs no handler. */
  interrupt(): void {
    exitOn('SIGINT');
  }

  /** Process 0 is the whole job, which holds npm too after `npm start`. */
  suspend(): void {
    this.stop?.(0);
  }

  onSuspend(giveBack: () => void, takeAgain: () => void): () => void {
    if (process.platform === 'win32') return () => {};
    const stopSelf = (): void => this.stop?.(process.pid);
    // While the game was stopped, only the shell heard of a new size.
    const resume = (): void => {
      takeAgain();
      process.kill(process.pid, 'SIGWINCH');
    };
    this.stop = (target) => {
      giveBack();
      process.off('SIGTSTP', stopSelf).kill(target, 'SIGTSTP');
      process.on('SIGTSTP', stopSelf);
      takeAgain();
    };
    process.on('SIGTSTP', stopSelf).on('SIGCONT', resume);
    return () => {
      this.stop = undefined;
      process.off('SIGTSTP', stopSelf).off('SIGCONT', resume);
    };
  }
}
