import { CLI, converse, report, scratchFile } from './measure.js';

/** Six rows each, with poor openings, which leave the most secrets to rate. */
const ROUNDS = {
  classic: 'RRRR GGGG BYOP YBPO OPBY POYB',
  super: 'RRRRR GGGGG BYOPC YBPOW OPBYC POYBW',
  'bulls-and-cows': '5678 8765 9012 1243 3214 1234',
  words: 'FUZZY QUEUE CRANE SLANT GIANT PLANT',
};
const TARGET_SECONDS = 2;

/** In a fresh process, so the review pays for all that it loads. */
export async function review() {
  for (const [preset, round] of Object.entries(ROUNDS)) {
    const rows = round.split(' ');
    const config = scratchFile(
      `review-${preset}.yaml`,
      `extends: ${preset}\nimplementations:\n  randomGenerator: { use: not-so-random, secrets: ['${rows.at(-1)}'] }\n`,
    );
    const game = converse([CLI, '--config', config, '--no-save']);
    rows.forEach((row) => game.type(row));
    await game.until(/Play again/);
    const start = performance.now();
    game.type('/review');
    await game.until(/Skill in this round/);
    const seconds = (performance.now() - start) / 1000;
    await game.end();
    report(
      `review of six rows, ${preset}`,
      `${seconds.toFixed(2)} s`,
      `${TARGET_SECONDS} s`,
      seconds < TARGET_SECONDS,
    );
  }
}
