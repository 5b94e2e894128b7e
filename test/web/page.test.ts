import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { mastermind } from '../support/cli.js';
import { configFile, packageFile, tempFile, tempFolder } from '../support/files.js';
import { describeWith } from '../support/programs.js';
import { serve } from '../support/web.js';

const RGBY = `--config ${configFile('implementations: { randomGenerator: not-so-random }')}`;
const CAT = `--misses 2 --words ${tempFile('words.txt', 'cat')}`;
const AXE = readFileSync(packageFile('node_modules/axe-core/axe.min.js'), 'utf8');
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

describeWith(BROWSERS, 'sudo apt-get install chromium', 'the page', (executablePath) => {
  let browser;
  let page;
  let faults;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath })));
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });

  async function visit(args, { hash = '', home = tempFolder(), ...options } = {}) {
    const server = await serve(args, { home });
    page = await browser.newPage({ reducedMotion: 'reduce', ...options });
    faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Security Policy/.test(message.text()) && faults.push(message));
    await page.goto(server.address + hash);
    await page.getByRole('region', { name: 'Board' }).waitFor();
    return server;
  }

  const button = (name) => page.getByRole('button', { name, exact: true });
  const announced = (hasText) => page.getByRole('status').filter({ hasText }).waitFor();
  const alerted = (hasText) => page.getByRole('alert').filter({ hasText }).waitFor();
  async function click(...names) {
    for (const name of names) await button(name).click();
  }
  async function enter(keys) {
    await page.keyboard.type(keys, { delay: 10 });
    await page.keyboard.press('Enter');
  }
  async function expectAccessible() {
    await page.evaluate(AXE);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
  }

  test('Mastermind is won by clicks, with a reload and a double click on the way', async () => {
    const server = await visit(RGBY);
    await expectAccessible();
    await click('Red', 'Red', 'Green', 'Blue', 'Erase', 'Green');
    await button('Submit guess').dblclick();
    await announced('Row 1, RRGG: Black White');
    await page.reload();
    await announced('9 guesses left');
    await click('Red', 'Green', 'Blue', 'Yellow', 'Submit guess');
    await announced('You win!');
    expect((await server.state()).view.rows).toHaveLength(2);
    await click('Review');
    await page.getByText('1,296 secrets before, 208 after').waitFor();
    await expectAccessible();
    await page.getByRole('link', { name: 'Statistics' }).click();
    await page.getByText('1 round played, 1 won.').waitFor();
    await expectAccessible();
  });

  test('Mastermind is lost by keyboard alone, after a hint and an undo', async () => {
    await visit(`${RGBY} --guesses 2`, { colorScheme: 'dark' });
    await enter('oooo');
    await announced('1 guess left');
    await button('Undo').press('Enter');
    await announced('2 guesses left');
    await button('Hint').press('Enter');
    await announced('Try RRGG');
    await expectAccessible();
    await page.keyboard.press('Enter');
    await announced('Row 1, RRGG');
    await enter('pppp');
    await announced(/You lose.*The secret was RGBY/);
    await expectAccessible();
  });

  test('the settings seat the computer, which breaks a secret that is scored by hand', async () => {
    await visit('');
    await click('Settings');
    await page.getByLabel('Pegs').fill('21');
    await click('Start');
    await alerted('20');
    await expectAccessible();
    await page.getByLabel('Pegs').fill('4');
    await page.getByLabel('Codemaker').selectOption('human');
    await page.getByLabel('Codebreaker').selectOption('computer');
    await click('Start', 'Keep it in my head');
    for (const [guess, exact] of [
      ['RRGG', '1'],
      ['RBYY', '4'],
    ]) {
      await announced(`The computer plays ${guess}`);
      await page.finder('select:focus').waitFor();
      await page.getByLabel('Black (right place)').selectOption(exact);
      await click('Score');
    }
    await announced('Code broken');
  });

  test('a long solver run leaves the page alive, and can be stopped', async () => {
    await visit('--pegs 11 --colours 2 --strategy optimal');
    await click('Hint');
    await page.getByText('Thinking…').waitFor();
    await page.reload();
    await click('New game');
    await alerted('still thinking');
    await click('Stop');
    await page.getByText('Thinking…').waitFor({ state: 'detached' });
    await enter('r'.repeat(11));
    await announced(/Row 1/);
  });

  test('the largest board fits a phone', async () => {
    await visit('--pegs 20 --colours 26 --guesses 1000', { viewport: { width: 360, height: 740 } });
    await enter('rgbyo'.repeat(4));
    await announced('999 guesses left');
    await expectAccessible();
  });

  test('Hangman is won on both keyboards, and lost with the word hidden until asked', async () => {
    await visit(CAT, { hash: '#hangman' });
    await click('C');
    await announced('C is a hit');
    await expectAccessible();
    await page.keyboard.type('at');
    await announced('You win!');
    await click('Play again');
    await announced('2 misses left');
    await page.keyboard.type('xz');
    await announced('You lose');
    expect(await page.content()).not.toContain('CAT');
    await click('Show the word');
    await announced('The word was CAT');
    await expectAccessible();
  });

  test('your own word is masked, and its mistakes are shown', async () => {
    await visit(CAT, { hash: '#hangman', colorScheme: 'dark' });
    await click('Your own word');
    const field = page.getByLabel('Word or phrase');
    expect(await field.getAttribute('type')).toBe('password');
    await field.fill('r2d2');
    await click('Set the word');
    await alerted('"2" is not a letter');
    await expectAccessible();
    await field.fill('ёж');
    await click('Set the word', 'Ж');
    await announced('Ж is a hit');
  });

  test('labels stay text', async () => {
    const config = configFile(
      'feedbackLabels: { exact: "<script>x</script>" }\ncolours: ["<i>", B]',
    );
    await visit(`--config ${config}`);
    expect(await page.getByRole('main').innerText()).toMatch(/<i>[^]*<script>x<\/script>/);
    expect(await page.finder('main script, main i').count()).toBe(0);
  });

  test('a round from the terminal resumes, and the page says when the server is gone', async () => {
    const home = tempFolder();
    mastermind(RGBY, { home, input: ['RROO'] });
    const server = await visit('', { home });
    await click('Resume');
    await announced('Row 1, RROO');
    server.run.child.kill();
    await alerted('server is gone');
  });

  test('Quit stops the server', async () => {
    const server = await visit('');
    await click('Quit');
    await announced('The server has stopped');
    expect(await server.run.ended).toBe(0);
  });
});
