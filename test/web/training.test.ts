import { expect, test } from '@jest/globals';
import { CAT, PHONE, RGBY, describePage } from '../support/browser.js';
import { example } from '../support/files.js';

describePage('training on the page', (user) => {
  test('a round is shared, opened from the history, and retried', async () => {
    await user.visit(RGBY, PHONE);
    await user.enter('pppp');
    await user.enter('rgby');
    await user.announced('You win');
    await user.click('Training');
    await user.click('Challenge a friend');
    await user.page.locator('dialog').getByText('--challenge').waitFor();
    await user.click('Cancel', 'Play again');
    await user.settle();
    await user.enter('oooo');
    await user.announced('9 guesses left');
    await user.page.keyboard.type('yo');
    await user.click('Training');
    await user.page.locator('.training .choices button').click();
    await user.page.getByRole('button', { name: 'Retry from here' }).first().click();
    await user.announced('Try another guess for row 1');
    await user.enter('rrgg');
    await user.announced('Before: PPPP');
    await user.click('Go back');
    await user.announced('as you played it');
    await user.pause();
    await user.click('Go back');
    await user.announced('Row 1, OOOO');
    await user.enter('bb');
    await user.announced('Row 2, YOBB');
  });

  test('a wrong answer to a puzzle marks the row that it contradicts', async () => {
    await user.visit('--seed a', PHONE);
    await user.click('Training');
    await user.click('Puzzle: Hard');
    await user.announced('Exactly one secret');
    await user.enter('pppp');
    await user.announced('contradicts row');
    expect(await user.page.locator('.row.wrong').count()).toBe(1);
  });

  test('a peg whose key has two letters is typed by both', async () => {
    const server = await user.visit(`--config ${example('grand-mastermind/config.yaml')}`);
    await user.enter('rc xgt bbs yd');
    await user.announced('Row 1');
    expect((await server.state()).view.rows[0].code).toEqual([0, 6, 12, 18]);
  });

  test('in Hangman the whole word is typed in a dialog, whose keys guess no letter', async () => {
    const server = await user.visit(CAT, { hash: '#hangman' });
    await user.button('Whole word').dblclick();
    await user.page.keyboard.type('cat\n');
    await user.announced('CAT');
    expect((await server.state('hangman')).view).toMatchObject({
      tried: [],
      ending: { won: true },
    });
  });
});
