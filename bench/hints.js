import { CLI, WITH_MEMORY, converse, interleave, median, megabytesIn, report } from './measure.js';

const STRATEGIES = ['first-consistent', 'knuth', 'most-parts', 'expected-size', 'entropy'];
const BOARDS = [
  ['classic', '--preset classic', 0.1],
  ['super', '--preset super', 1],
  ['bulls-and-cows', '--preset bulls-and-cows', 1],
  ['words', '--preset words', 0.5],
  ['6 pegs, 10 colours', '--pegs 6 --colours 10', 2],
  ['8 pegs, 10 colours', '--pegs 8 --colours 10', 2],
];
/** So many of those are presets. */
const PRESETS = 4;
const SEEDS = ['a', 'b', 'c'];
const MAX_MEGABYTES = 500;

/** Plays every hint of a round in a fresh process, so the first hint pays for all that it loads. */
async function followHints(rules) {
  const flags = `${rules} --no-save`;
  const game = converse([...WITH_MEMORY, CLI, ...flags.split(' ')]);
  let slowest = 0;
  const guesses = [];
  while (!/Play again/.test(await game.until(/left\):\n|Play again/))) {
    const { answer, seconds } = await ask(game, '/hint');
    slowest = Math.max(slowest, seconds);
    guesses.push(/(?:Try|Play) (\w+)/.exec(answer)[1]);
    game.type(guesses.at(-1));
  }
  return { slowest, guesses, megabytes: megabytesIn(await game.end()) };
}

async function ask(game, line) {
  const start = performance.now();
  game.type(line);
  const answer = await game.until(/left\):\n/);
  return { answer, seconds: (performance.now() - start) / 1000 };
}

/** In a fresh process, so that neither command gains from the other's work. */
async function secondsAfter(rules, guesses, command) {
  const game = converse([CLI, ...rules.split(' '), '--no-save']);
  await game.until(/left\):\n/);
  for (const guess of guesses) await ask(game, guess);
  const { seconds } = await ask(game, command);
  await game.end();
  return seconds;
}

/** A clue against a hint, after each row of a round that follows the hints. */
export async function clues() {
  for (const [name, preset] of BOARDS.slice(0, PRESETS)) {
    const rules = `${preset} --seed ${SEEDS[0]}`;
    const { guesses } = await followHints(rules);
    for (let rows = 1; rows < guesses.length; rows++) {
      const jobs = ['/clue', '/hint'].map(
        (command) => () => secondsAfter(rules, guesses.slice(0, rows), command),
      );
      const [clue, hint] = (await interleave(3, jobs)).map(median);
      const figure = `${(1000 * clue).toFixed(0)} ms, ${(clue / hint).toFixed(2)}× a hint`;
      report(`clue after row ${rows}, ${name}`, figure, '1×', clue <= hint);
    }
  }
}

export async function hints() {
  for (const [name, rules] of BOARDS.slice(0, PRESETS))
    await measure(
      `slowest hint, ${name}`,
      SEEDS.map((seed) => `${rules} --seed ${seed}`),
      1,
    );
  for (const [name, rules, target] of BOARDS)
    await measure(
      `  by any heuristic, ${name}`,
      STRATEGIES.map((each) => `${rules} --guesses 50 --strategy ${each} --seed ${each}`),
      target,
    );
}

async function measure(title, variants, target) {
  const rounds = [];
  for (const flags of variants) rounds.push(await followHints(flags));
  const slowest = Math.max(...rounds.map((round) => round.slowest));
  const megabytes = Math.max(...rounds.map((round) => round.megabytes));
  report(
    title,
    `${slowest.toFixed(3)} s, ${megabytes} MB`,
    `${target} s, ${MAX_MEGABYTES} MB`,
    slowest < target && megabytes < MAX_MEGABYTES,
  );
}
