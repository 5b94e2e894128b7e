import { expect, test } from '@jest/globals';
import { describeStatistics } from '../../src/terminal/statistics.js';
import { command } from '../support/cli.js';
import { tempFolder } from '../support/files.js';
import { drawing } from '../support/game.js';
import { playerAt } from '../support/player.js';
import { roundsIn } from '../support/records.js';
import { converse } from '../support/terminal.js';
import { withoutTimeLimits } from '../support/time.js';

withoutTimeLimits();

const overrides = { implementations: drawing('RGBY') };

test('in plain mode the menu is a numbered list', async () => {
  const { stdout } = await converse(['/menu', '99', '6', '2', 'RRGG'], { overrides });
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
    /waits in the menu[^]*Daily streak: 1[^]*streak: 1\)\n4\. Waiting rounds \(1\)/,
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

test('the review gives a verdict for each row, one figure and one lesson', async () => {
  const { stdout } = await converse(['RRRR', 'RGBY', '/review'], { overrides });
  expect(stdout).toMatch(
    /\(wasted\)\n[^]*\(good\)\n[^]*Skill in this round: 7\d of 100\. Row 1: Your row leaves 512 secrets on average, and RRGB only 185\./,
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

test('the menu has the same numbers with and without waiting rounds, and one place for roles', async () => {
  const home = tempFolder();
  const menu = async () =>
    (await converse(['/menu'], { home, overrides })).stdout.match(/^\d+\. \w+/gm);
  const before = await menu();
  await converse(['RRRR'], { home, overrides });
  expect(await menu()).toEqual(before);
  const settings = (await converse(['/menu', '7'], { overrides })).stdout
    .split('Settings\n')
    .at(-1);
  expect(settings.match(/^\d\. \w+:/gm).join()).not.toMatch(/Code|Roles/);
  expect(settings).toContain('Pegs');
});

test('a waiting round can be discarded, but not the daily puzzle', async () => {
  const home = tempFolder();
  await converse(['RRRR'], { home, overrides });
  const { stdout } = await converse(['/menu', '4', '2', '1', '2', '/menu'], { home, overrides });
  expect(stdout).toMatch(/is discarded[^]*Waiting rounds \(0\)/);
  await converse(['RRRR'], { home, overrides, daily: true });
  const listed = (await converse(['/menu', '4'], { home, overrides })).stdout;
  expect(listed).toContain('Waiting rounds (1)');
  expect(listed).not.toContain('Discard');
});

test('/share after the daily puzzle gives its marks too', async () => {
  const { stdout } = await converse(['RRRR', 'OPBO', '/share'], { daily: true });
  expect(stdout).toMatch(/--daily --date[^]*2\/10/);
});

test('stats fits a screen, and a pipe gets everything', async () => {
  const home = tempFolder();
  for (let guesses = 2; guesses < 12; guesses++)
    await converse(['RGBY'], { home, overrides: { ...overrides, guesses } });
  const { stdout } = await command('stats', { home });
  expect(stdout.match(/4 pegs, 6 colours/g)).toHaveLength(10);
  expect(stdout).toContain('classic: 4 pegs, 6 colours, 10 guesses');
  const { app } = await playerAt(home);
  const onScreen = describeStatistics(await app.records.report(0), false, app.wording);
  expect(onScreen.length).toBeLessThanOrEqual(21);
  expect(onScreen.join('\n')).toMatch(/played 10[^]*and \d more/);
});

test('a new language deals an untouched Hangman word again, and keeps a begun one', async () => {
  const secretsAfter = async (moves) => {
    const { stdout } = await converse([...moves, '/menu', '11', '2'], {
      game: 'hangman',
      overrides: { showSecret: true },
    });
    return stdout.match(/^(Secret|Lösung):/gm);
  };
  expect(await secretsAfter([])).toEqual(['Secret:', 'Lösung:']);
  expect(await secretsAfter(['e'])).toEqual(['Secret:']);
});

test('a match that waits in mid-round is listed as a match', async () => {
  const home = tempFolder();
  await converse(['RRRR'], { home, overrides: { ...overrides, players: { alternate: true } } });
  expect((await converse(['/menu', '4'], { home })).stdout).toContain(
    'round 1 of a match, at 0–0 · 1 move',
  );
});
