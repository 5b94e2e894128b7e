import type * as CliProgress from 'cli-progress';
import { writeLines } from '../terminal/streams.js';
import type { Wording } from '../wording/wording.js';
import { type Shell, isTerminal } from './shell.js';

const QUIET_MS = 1_000;
const PLAIN_LINE_MS = 5_000;
const STEPS = 1_000;

/**
 * Runs `work` with a progress bar on stderr, which appears only if the work turns out long. Its
 * latest remark stands beside the bar, and is printed if the program is stopped.
 */
export async function withProgress<T>(
  shell: Shell,
  wording: Wording,
  plain: boolean | undefined,
  work: (report: (fraction: number) => void, remark: (text: string) => void) => Promise<T>,
): Promise<T> {
  let bar: CliProgress.SingleBar | undefined;
  let [done, isOver, remark] = [0, false, ''];
  const stopListening = shell.onExit(() => remark && writeLines(shell.streams.errors, [remark]));
  const show = async (): Promise<void> => {
    const { SingleBar, Format } = (await import('cli-progress')).default;
    if (isOver) return;
    const { errors } = shell.streams;
    const lines = plain || !isTerminal(errors) || shell.environment.TERM === 'dumb';
    // The library decides by `isTTY` whether it may use escape codes.
    const stream = lines ? { write: (text: string) => errors.write(text) } : errors;
    bar = new SingleBar({
      format: `[{bar}] ${wording.say('progress', { percent: '{percentage}', time: '{duration_formatted}' })} {remark}`,
      barsize: 10,
      // The bar's own clock starts only when it appears.
      formatTime: (seconds, ...rest) => Format.TimeFormat(seconds + QUIET_MS / 1000, ...rest),
      stream: stream as NodeJS.WriteStream,
      noTTYOutput: true,
      notTTYSchedule: PLAIN_LINE_MS,
      clearOnComplete: !lines,
      linewrap: true,
    });
    bar.start(STEPS, done, { remark });
  };
  const timer = setTimeout(() => void show(), QUIET_MS);
  try {
    const result = await work(
      (fraction) => {
        done = Math.floor(fraction * STEPS);
        bar?.update(done);
      },
      (text) => bar?.update({ remark: (remark = text) }),
    );
    bar?.update(STEPS, { remark: '' });
    return result;
  } finally {
    isOver = true;
    stopListening();
    clearTimeout(timer);
    bar?.stop();
  }
}
