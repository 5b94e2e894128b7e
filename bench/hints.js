import { CLI, WITH_MEMORY, converse, megabytesIn, report } from './measure.js';

const STRATEGIES = ['first-consistent', 'knuth', 'most-parts', 'expected-size', 'entropy'];
const BOARDS = [
  ['classic', '--preset classic', 0.1],
  ['super', '--preset super', 1],
  ['words', '--preset words', 0.5],
  ['6 pegs, 10 colours', '--pegs 6 --colours 10', 2],
  ['8 pegs, 10 colours', '--pegs 8 --colours 10', 2],
];
const MAX_MEGABYTES = 500;

/** Plays every hint of a round in a fresh process, so the first hint pays for all that it loads. */
async function followHints(rules, strategy) {
  const flags = `${rules} --guesses 50 --strategy ${strategy} --seed ${strategy} --no-save`;
  const game = converse([...WITH_MEMORY, CLI, ...flags.split(' ')]);
  let slowest = 0;
  while (!/You win/.test(await game.until(/left\):\n|Play again/))) {
    const start = performance.now();
    game.type('/hint');
    const hint = await game.until(/left\):\n/);
    slowest = Math.max(slowest, (performance.now() - start) / 1000);
    game.type(/(?:Try|Play) (\w+)/.exec(hint)[1]);
  }
  return { slowest, megabytes: megabytesIn(await game.end()) };
}

export async function hints() {
  for (const [name, rules, target] of BOARDS) {
    const rounds = [];
    for (const strategy of STRATEGIES) rounds.push(await followHints(rules, strategy));
    const slowest = Math.max(...rounds.map((round) => round.slowest));
    const megabytes = Math.max(...rounds.map((round) => round.megabytes));
    report(
      `slowest hint, ${name}`,
      `${slowest.toFixed(3)} s, ${megabytes} MB`,
      `${target} s, ${MAX_MEGABYTES} MB`,
      slowest < target && megabytes < MAX_MEGABYTES,
    );
  }
}
