import { CLI, interleave, median, report, timeUntil } from './measure.js';

const TARGETS = { classic: 0.2, super: 2 };

/** The time that a puzzle adds to a start: the whole command, less a plain start of the same rules. */
export async function puzzles() {
  for (const [preset, target] of Object.entries(TARGETS)) {
    const times = await interleave(7, [
      () => timeUntil(/secret/, [CLI, 'puzzle', '--preset', preset, '--level', 'hard', '--json']),
      () => timeUntil(/Guess 1/, [CLI, '--preset', preset]),
    ]);
    const [whole, start] = times.map(median);
    report(
      `a puzzle, ${preset}`,
      `${(whole - start).toFixed(2)} s; ${whole.toFixed(2)} s with the start`,
      `${target} s`,
      whole - start < target,
    );
  }
}
