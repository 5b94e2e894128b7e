import type * as Progress from 'cli-progress';
import { isPlain } from '../terminal/streams.js';
import type { Wording } from '../wording/wording.js';
import { printError } from './print.js';

const QUIET_MS = 1_000;
const PLAIN_LINE_MS = 5_000;
const STEPS = 1_000;

/**
 * Runs `work` with a progress bar on stderr, which appears only if the work turns out long. Its
 * latest remark stands beside the bar, and is printed if the program is stopped.
 */
export async function withProgress<T>(
  plain: boolean | undefined,
  wording: Wording,
  work: (report: (fraction: number) => void, remark: (text: string) => void) => Promise<T>,
): Promise<T> {
  let bar: Progress.SingleBar | undefined;
  let [done, isOver, remark] = [0, false, ''];
  const leaveRemark = (): void => void (remark && printError(remark));
  process.once('exit', leaveRemark);
  const show = async (): Promise<void> => {
    const { SingleBar, Format } = (await import('cli-progress')).default;
    if (isOver) return;
    const lines = isPlain(process.stderr, plain);
    // The library decides by `isTTY` whether it may use escape codes.
    const stream = lines ? { write: (text: string) => process.stderr.write(text) } : process.stderr;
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
    process.off('exit', leaveRemark);
    clearTimeout(timer);
    bar?.stop();
  }
}
