import { readFileSync } from 'node:fs';
import { HangmanGame, createContainer, loadConfig } from 'mastermind';
import { CLI, interleave, median, packageFile, report, scratchFile, timeUntil } from './measure.js';

const LONG_LIST = 300_000;

/** No word repeats until the list is used up, so one round for each word plays them all. */
async function playWholeList() {
  const words = packageFile('config/words/english.txt');
  const entries = readFileSync(words, 'utf8').trim().split('\n').length;
  const overrides = { players: { breaker: 'computer' }, hangman: { words } };
  const game = (await createContainer(loadConfig({ overrides }))).get(HangmanGame);
  for (let round = 0; round < entries; round++) {
    await game.act({ type: 'new' });
    while (game.view().phase === 'computer') await game.act({ type: 'step' });
  }
  return game.view().tally;
}

function madeUpWord(index) {
  const digits = (index * 7919 + 26 ** 7).toString(26);
  return digits.replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
}

export async function hangman() {
  const list = Array.from({ length: LONG_LIST }, (_, index) => madeUpWord(index));
  const args = [CLI, 'hangman', '--words', scratchFile('words.txt', list.join('\n'))];
  const [times] = await interleave(5, [() => timeUntil(/Your letter/, args)]);
  report('first prompt, 300,000 words', `${median(times).toFixed(2)} s`, '1 s', median(times) < 1);
  const { played, won } = await playWholeList();
  report("computer's wins, 6 misses", `${won} of ${played}, ${((100 * won) / played).toFixed(2)}%`);
}
