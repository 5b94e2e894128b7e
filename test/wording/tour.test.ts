// The terminal in a pseudo-language: whatever is still English did not come from the catalogue.
import { expect, test } from '@jest/globals';
import { command } from '../support/cli.js';
import { tempFile, tempFolder } from '../support/files.js';
import { englishIn, pseudoCatalogue } from '../support/pseudo.js';
import { IS_LONG } from '../support/long-run.js';
import { withCountedTime, withoutTimeLimits } from '../support/time.js';

// Only the long run waits for every comparison with perfect play.
if (IS_LONG) withoutTimeLimits();
else withCountedTime();

const PSEUDO = `--language ${pseudoCatalogue()}`;
/** The shipped list would show its categories and clues, which are English by right. */
const WORDS = tempFile('words.txt', 'otter: ПЛАВАЕТ\nhorse: СКАЧЕТ');

test('the terminal shows no English', async () => {
  const home = tempFolder();
  const tours = [
    [
      '--daily',
      '/help|/hnit|/?x|hint|RRG|RRGX|RRGG|/hint|/undo|/undo|/board|/review|RRGG|/giveup|/review|k|y|RGBY|/new',
    ],
    [
      '--preset beginner --maker human --breaker computer --alternate',
      '|9|3,0|0,0|/fix 9 1,1|/fix|/secret RRRR|y|RRRR',
    ],
    ['--resume', '/giveup|n'],
    ['--preset bulls-and-cows --maker human', '1123|1234|1123|5678'],
    ['--maker adversary --pegs 2 --breaker computer', ''],
    [
      `hangman --misses 2 --daily --words ${WORDS}`,
      '7||AB|Q|Q|/hint|/board|/custom|X|Z|J|y|y|R2|CAT|C|A|T',
    ],
    ['--pegs 20', '/hint'],
    ['--seed a', '/cross R|/count|RRGG|/undo|/redo|/giveup|/share|/retry 9|/retry 1|RGBY|/menu'],
    ['--preset words --seed a', 'ZZZZZ|CRANE|/hint|/giveup'],
    ['puzzle --seed a', 'RRRR|/hint|/giveup'],
    [`hangman --maker adversary --words ${WORDS}`, '/clue|/word ZEBRA|/new'],
    ['history', ''],
    ['history 3', ''],
    ['solve RRGG=1,0 RBYY=3,0', ''],
    ['analyse --pegs 2', ''],
    ['stats', ''],
  ];
  for (const [args, lines] of tours) {
    const { stdout, stderr, status } = await command(`${args} ${PSEUDO}`, {
      home,
      input: lines.split('|'),
    });
    expect([args, status, englishIn(stdout + stderr)]).toEqual([args, 0, []]);
  }
});
