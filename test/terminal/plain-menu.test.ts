import { expect, test } from '@jest/globals';
import { tempFolder } from '../support/files.js';
import { drawing } from '../support/game.js';
import { roundsIn } from '../support/records.js';
import { converse } from '../support/terminal.js';
import { withoutTimeLimits } from '../support/time.js';

withoutTimeLimits();

const overrides = { implementations: drawing('RGBY') };

test('in plain mode the menu is a numbered list', async () => {
  const { stdout } = await converse(['/menu', '99', '5', '2', 'RRGG'], { overrides });
  expect(stdout).toMatch(
    /3\. Daily puzzle \(streak: 0\)[^]*classic\.yaml[^]*2\. The computer guesses yours[^]*The computer broke the code/,
  );
});

test('the menu asks before it ends a begun round', async () => {
  const { stdout } = await converse(['RRRR', '/menu', '2', '1', '', 'RGBY'], { overrides });
  expect(stdout).toMatch(/counts as a loss\.\n1\. Cancel[^]*Guess 2 broke the code/);
});

test('/daily puts the round away, and /stats and the menu show the streak', async () => {
  const home = tempFolder();
  const { stdout } = await converse(['RRRR', '/daily', 'OPBO', '/stats', '/menu'], {
    home,
    overrides,
  });
  expect(stdout).toMatch(
    /waits in the menu[^]*Daily streak: 1[^]*streak: 1\)\n4\. An unfinished round is waiting/,
  );
  expect(roundsIn(home)).toHaveLength(1);
});

test('notes and the count are saved with the round', async () => {
  const home = tempFolder();
  await converse(['/cross O P', '/certain red P', '/cross O', '/count'], { home, overrides });
  expect((await converse(['/board', 'RRGG'], { home, resume: true })).stdout).toMatch(
    /1,296 secrets are still[^]*Crossed out: none\. Certain: Red and Purple\.[^]*208 secrets are still/,
  );
});

test('a redo is gone once another row is played', async () => {
  const { stdout } = await converse(['RRRR', '/undo', 'GGGG', '/redo'], { overrides });
  expect(stdout).toContain('no row to put back');
});

test('the review opens with one figure and one piece of advice', async () => {
  const { stdout } = await converse(['RRRR', 'RGBY', '/review'], { overrides });
  expect(stdout).toMatch(
    /\nSkill in this round: \d+ of 100\. In row 1, RGBY would have told you more\.\nRow 1/,
  );
});

test('the count of rounds goes on after the menu has started other rules', async () => {
  const overrides = { implementations: { randomGenerator: 'not-so-random' } };
  const { stdout } = await converse(['RGBY', '/daily', '/giveup', 'n'], { overrides });
  expect(stdout).toContain('Played: 2\nWon: 1\nLost: 1');
});

test("the menu lists the other game's waiting rounds too", async () => {
  const home = tempFolder();
  await converse(['e'], { game: 'hangman', home });
  expect((await converse(['/menu', '4', '1'], { home })).stdout).toMatch(/Hangman · [^]*goes on/);
});

test('a hidden secret that cannot be read gives no colour away', async () => {
  const { stdout } = await converse(['red gren blue blue'], {
    overrides: { players: { maker: 'human' } },
  });
  expect(stdout.slice(stdout.indexOf('Player 1'))).not.toMatch(/Green|"e"/);
});
