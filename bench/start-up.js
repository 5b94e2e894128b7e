import { readFileSync } from 'node:fs';
import { CLI, interleave, median, packageFile, report, scratchFile, timeUntil } from './measure.js';
import { longHistory } from './statistics.js';

const ROUNDS = 31;
/** Node 22 and later have a compile cache. */
const TARGET = parseInt(process.versions.node) < 22 ? 5 : 3;

const editedConfig = () =>
  scratchFile('edited.yaml', `${readFileSync(packageFile('config/config.yaml'), 'utf8')}\n`);

export async function startUp() {
  const cases = [
    ['classic', /Guess 1/, [CLI]],
    ['20 pegs, 26 colours', /Guess 1/, [CLI, '--pegs', '20', '--colours', '26']],
    ['after 100,000 rounds', /Guess 1/, [CLI], longHistory(100_000)],
    ['an edited config', /Guess 1/, [CLI, '--config', editedConfig()]],
    ['Hangman', /Your letter/, [CLI, 'hangman']],
  ];
  const jobs = cases.map(
    ([, ...run]) =>
      () =>
        timeUntil(...run),
  );
  const times = await interleave(ROUNDS, [() => timeUntil(undefined, ['-e', '0']), ...jobs]);
  const [bare, ...medians] = times.map(median);
  report('node -e 0', `${(1000 * bare).toFixed(0)} ms`);
  medians.forEach((seconds, index) => {
    const figure = `${(1000 * seconds).toFixed(0)} ms, ${(seconds / bare).toFixed(2)}×`;
    const [name] = cases[index];
    report(`first prompt, ${name}`, figure, `${TARGET}×`, seconds <= TARGET * bare);
  });
}
