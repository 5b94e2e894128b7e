import { expect, test } from '@jest/globals';
import { CAT, PHONE, RGBY, describePage } from '../support/browser.js';
import { mastermind } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';
import { savesIn } from '../support/records.js';

describePage('the page', (user) => {
  const { visit, button, announced, alerted, click, enter, pause, expectAccessible } = user;

  test('Mastermind is won by clicks, with a reload and a double click on the way', async () => {
    const server = await visit(RGBY);
    await expectAccessible();
    await click('Red', 'Red', 'Green', 'Blue', 'Erase', 'Green');
    await button('Submit guess').dblclick();
    await announced('Row 1, RRGG: Black White');
    await user.page.reload();
    await announced('9 guesses left');
    await click('Red', 'Green', 'Blue', 'Yellow', 'Submit guess');
    await announced('You win!');
    expect((await server.state()).view.rows).toHaveLength(2);
    await click('Review');
    await user.page.getByText(/secrets were possible/).waitFor();
    await expectAccessible();
    await user.page.getByRole('link', { name: 'Statistics' }).click();
    await user.page.getByText('1 round played, 1 won.').waitFor();
    await expectAccessible();
  });

  test.each([
    ['classic', 'RRGG BBYY'],
    ['bulls-and-cows', '1234 5678'],
    ['kids', 'CDF LMP'],
    ['words', 'crane fuzzy'],
    ['jotto', 'crane moist'],
  ])('on a phone, a tap reaches each control of the review of %s', async (preset, rows) => {
    const server = await visit(`--preset ${preset} --seed review`, PHONE);
    for (const input of rows.split(' ')) await server.order({ act: { type: 'guess', input } });
    await server.order({ act: { type: 'giveup' } });
    await user.poll();
    await click('Review');
    await user.page.locator('.review').waitFor();
    const title = (row) =>
      user.page.getByRole('heading', { name: new RegExp(`^Row ${row} `) }).waitFor();
    for (const row of [2, 1]) {
      await user.page
        .locator('.played')
        .nth(row - 1)
        .tap();
      await title(row);
    }
    await click('Later row');
    await title(2);
    await user.page.keyboard.press('ArrowUp');
    await title(1);
    expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    await click('Retry from here');
    await announced('Try another guess for row 1');
  });

  test('Mastermind is lost by keyboard alone, after a hint and an undo', async () => {
    await visit(`${RGBY} --guesses 2`, { colorScheme: 'dark' });
    await enter('oooo');
    await announced('1 guess left');
    await button('Undo').press('Enter');
    await announced('2 guesses left');
    await pause();
    await button('Hint').press('Enter');
    await announced('Try RRGG');
    await expectAccessible();
    await pause();
    await user.page.keyboard.press('Enter');
    await announced('Row 1, RRGG');
    await enter('pppp');
    await announced(/You lose.*The secret was RGBY/);
    await expectAccessible();
  });

  test('the settings seat the computer, which breaks a secret that is scored by hand', async () => {
    await visit('');
    await click('Settings');
    await user.page.getByLabel('Pegs').fill('21');
    await click('Start');
    await alerted('20');
    await expectAccessible();
    await user.page.getByLabel('Pegs').fill('4');
    await user.page.getByLabel('Codemaker').selectOption('human');
    await user.page.getByLabel('Codebreaker').selectOption('computer');
    await click('Start', 'Keep it in my head');
    for (const [guess, exact] of [
      ['RRGG', '1'],
      ['RBYY', '4'],
    ]) {
      await announced(`The computer plays ${guess}`);
      await user.page.locator('select:focus').waitFor();
      await user.page.getByLabel('Black (right place)').selectOption(exact);
      await click('Score');
    }
    await announced(/You lose.*The computer broke the code in 2/);
  });

  test('a long solver run leaves the page alive, and can be stopped', async () => {
    const server = await visit('--pegs 11 --colours 2 --strategy optimal', { asProcess: true });
    await click('Hint');
    await user.page.getByText('Thinking…').waitFor();
    await server.untilBusy();
    await user.page.reload();
    await click('New game');
    await alerted('still thinking');
    await click('Stop');
    await user.page.getByText('Thinking…').waitFor({ state: 'detached' });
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
    await announced('Yes, C is in it');
    await expectAccessible();
    await user.page.keyboard.type('at');
    await announced('You win!');
    await click('Play again');
    await announced('2 misses left');
    await user.page.keyboard.type('xz');
    await announced('You lose');
    expect(await user.page.content()).not.toContain('CAT');
    await click('Show the word');
    await announced('The word was CAT');
    await expectAccessible();
  });

  test('your own word is masked, and its mistakes are shown', async () => {
    await visit(CAT, { hash: '#hangman', colorScheme: 'dark' });
    await click('Your own word');
    const field = user.page.getByLabel('Word or phrase');
    // A password manager offers to save only what is typed into a password field.
    expect(
      await field.evaluate((input) => [
        input.type,
        input.autocomplete,
        globalThis.getComputedStyle(input).webkitTextSecurity,
      ]),
    ).toEqual(['text', 'off', 'disc']);
    await field.fill('2 + 2');
    await click('Set the word');
    await alerted('at least one letter');
    await expectAccessible();
    await field.fill('');
    const inputMethod = await user.page.context().newCDPSession(user.page);
    await inputMethod.send('Input.imeSetComposition', {
      text: '¨',
      selectionStart: 1,
      selectionEnd: 1,
    });
    await inputMethod.send('Input.insertText', { text: 'ё' });
    await inputMethod.send('Input.imeSetComposition', {
      text: 'zh',
      selectionStart: 2,
      selectionEnd: 2,
    });
    await inputMethod.send('Input.insertText', { text: 'ж' });
    expect(await field.inputValue()).toBe('ёж');
    await click('Set the word', 'Ж');
    await announced('Yes, Ж is in it');
  });

  test('labels stay text', async () => {
    const config = configFile(
      'feedbackLabels: { exact: "<script>x</script>" }\ncolours: ["<i>", B]',
    );
    await visit(`--config ${config}`);
    expect(await user.page.getByRole('main').innerText()).toMatch(/<i>[^]*<script>x<\/script>/);
    expect(await user.page.locator('main script, main i').count()).toBe(0);
  });

  test('a waiting round can be discarded', async () => {
    const home = tempFolder();
    mastermind(RGBY, { home, input: ['RROO'] });
    await visit('', { home });
    await click('Resume', 'Discard');
    await user.pause();
    // Resume is also gone while the request is under way.
    const answered = user.page.waitForResponse((reply) => reply.request().method() === 'POST');
    await click('Discard');
    await answered;
    await button('Resume').waitFor({ state: 'detached' });
    expect(savesIn(home)).toEqual([]);
  });

  test('a round from the terminal resumes, and the page says when the server is gone', async () => {
    const home = tempFolder();
    mastermind(RGBY, { home, input: ['RROO'] });
    const server = await visit('', { home, asProcess: true });
    await click('Resume');
    await user.page.getByRole('button', { name: /1 move/ }).click();
    await announced('Row 1, RROO');
    server.run.child.kill();
    await server.run.ended;
    await user.poll();
    await alerted('server is gone');
  });

  test('Quit stops the server', async () => {
    const server = await visit('', { asProcess: true });
    await click('Quit');
    await announced('The server has stopped');
    expect(await server.run.ended).toBe(0);
  });
});
