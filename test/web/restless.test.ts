// The page, with its features combined as a restless player would.
import { expect, test } from '@jest/globals';
import { describePage, PHONE, RGBY } from '../support/browser.js';
import { command } from '../support/cli.js';
import { tempFile, tempFolder } from '../support/files.js';

const SIDEWAYS = { viewport: { width: 640, height: 360 }, hasTouch: true };

describePage('a restless player', (user) => {
  const row = () => user.page.locator('.row.next .slot').allInnerTexts();

  test('holds a peg, erases, takes a hint and plays a row twice', async () => {
    await user.visit(RGBY);
    const { keyboard } = user.page;
    await user.enter('oopy ');
    await user.announced('9 guesses left');
    await keyboard.type('oop');
    await keyboard.press('Backspace');
    expect(await row()).toEqual(['O', 'O', '', 'Y']);
    await user.enter('p');
    await user.alerted('You played that in row 1');
    await user.pause();
    await keyboard.press('Enter');
    await user.announced('8 guesses left');
    await keyboard.type('o ');
    await user.click('Hint');
    await user.alerted('The hint replaced the peg that you held');
  });

  test('sees the active row on typing, after scrolling away', async () => {
    await user.visit(`${RGBY} --guesses 30`, PHONE);
    await user.page.locator('.board ol').evaluate((list) => (list.scrollTop = 9999));
    await user.page.evaluate('scrollTo(0, 9999)');
    await user.page.keyboard.type('r');
    await user.expectInView(user.page.locator('.row.next'));
  });

  test('is shown a move whose response was lost', async () => {
    await user.visit(RGBY);
    await user.page.route('**/api/mastermind', async (route) => {
      if (route.request().method() !== 'POST') return route.continue();
      await route.fetch();
      return route.abort();
    });
    await user.enter('oooo');
    await user.announced('9 guesses left');
    await user.settle();
    expect([await row(), await user.page.locator('.error').count()]).toEqual([['', '', '', ''], 0]);
  });

  test.each([PHONE, SIDEWAYS])('has all in view at $viewport', async (options) => {
    await user.visit(RGBY, options);
    await user.enter('oooo');
    await user.announced('9 guesses left');
    await user.click('Count');
    await user.announced('still possible');
    await user.click('Hint');
    await user.announced('Try ');
    await user.click('Notes');
    for (const part of [
      '.said h2',
      '.notice',
      '.said .detail',
      '.row.played',
      '.row.next',
      '.palette',
      '.aids',
    ])
      await user.expectInView(user.page.locator(part));
    expect(await user.page.locator('.said .detail').innerText()).toMatch(
      /still possible[^]*cross it out/,
    );
    await user.expectAccessible();
  });

  test('can read a long word and the gallows beside a long clue', async () => {
    const words = tempFile(
      'words.csv',
      `word,clue\n${'abc'.repeat(15)},${'a long clue '.repeat(16)}`,
    );
    await user.visit(`--words ${words}`, { ...PHONE, hash: '#hangman' });
    await user.click('Clue');
    await user.announced('Clue:');
    const sizeOf = (selector) => user.page.locator(selector).first().boundingBox();
    expect((await sizeOf('.scene svg')).height).toBeGreaterThanOrEqual(64);
    expect((await sizeOf('.letter')).width).toBeGreaterThan(16);
    await user.expectInView(user.page.locator('.phrase'));
  });

  test('types into Settings after a question was cancelled, and plays nothing', async () => {
    await user.visit(`${RGBY} --no-save`);
    await user.enter('oooo');
    await user.announced('9 guesses left');
    await user.click('Settings');
    await user.page.getByRole('spinbutton', { name: 'Guesses' }).fill('12');
    await user.click('Start');
    await user.page.getByRole('dialog', { name: 'Are you sure?' }).waitFor();
    await user.pause();
    await user.click('Cancel');
    await user.page.locator('dialog :focus').waitFor();
    await user.page.keyboard.type('rrgg');
    expect(await row()).toEqual(['', '', '', '']);
  });

  test('loses a question when another tab moves on', async () => {
    const { address } = await user.visit(RGBY);
    await user.enter('oooo');
    await user.announced('9 guesses left');
    await user.click('Give up');
    await user.page.getByRole('dialog').waitFor();
    const api = address.replace('/?', '/api/mastermind?');
    const { revision } = await (await user.page.request.get(api)).json();
    await user.page.request.post(api, {
      data: { revision, act: { type: 'guess', input: 'pppp' } },
      headers: { origin: new URL(address).origin },
    });
    await user.poll();
    await user.announced('8 guesses left');
    expect(await user.page.getByRole('dialog').count()).toBe(0);
  });

  test.each(['Stop', 'Cancel'])('ends the making of a puzzle with %s', async (button) => {
    const server = await user.visit('--pegs 6 --colours 10 --seed 1', { asProcess: true });
    await user.click('Training', 'Puzzle: Hard');
    await user.page.locator('dialog .thinking').waitFor();
    await server.untilBusy();
    await user.pause();
    await user.page.getByRole('dialog').getByRole('button', { name: button }).click();
    await user.page.locator('.status .thinking').waitFor({ state: 'detached' });
    expect(await user.page.locator('.row.played').count()).toBe(0);
  });

  test('types a hidden word from its first letter, wherever the focus was', async () => {
    await user.visit('--maker human');
    await user.page.getByRole('link', { name: 'Hangman' }).click();
    await user.page.locator('.masked:focus').waitFor();
    await user.page.locator('.said h2').click();
    await user.page.keyboard.type('otter');
    expect(await user.page.locator('.masked').inputValue()).toBe('otter');
  });

  test('ends a resumed match, and its unanswered round does not count', async () => {
    const home = tempFolder();
    await command(`${RGBY} --alternate`, { home, input: ['RGBY', '/quit'] });
    await user.visit('--resume', { home });
    await user.click('End the match');
    await user.pause();
    await user.click('End the match');
    await user.announced('It is a draw');
  });
});
