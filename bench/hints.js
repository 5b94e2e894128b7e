import { CLI, WITH_MEMORY, converse, megabytesIn, report } from './measure.js';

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
  while (!/Play again/.test(await game.until(/left\):\n|Play again/))) {
    const start = performance.now();
    game.type('/hint');
    const hint = await game.until(/left\):\n/);
    slowest = Math.max(slowest, (performance.now() - start) / 1000);
    game.type(/(?:Try|Play) (\w+)/.exec(hint)[1]);
  }
  return { slowest, megabytes: megabytesIn(await game.end()) };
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
