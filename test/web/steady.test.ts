import { describe, expect, test } from '@jest/globals';
import { CAT, DESKTOP, PHONE, RGBY, describePage } from '../support/browser.js';
import { afterThisTest } from '../support/clean-up.js';
import { tempFile } from '../support/files.js';
import { roundsIn } from '../support/records.js';

describePage('the page under a hasty hand', (user) => {
  const { visit, button, announced, alerted, click, enter, pause, settle, expectInView } = user;
  const places = () =>
    user.page
      .locator('.moves button, .menu .buttons button, .palette button')
      .evaluateAll((buttons) =>
        buttons
          .map((each) => each.getBoundingClientRect())
          .map(({ x, y }) => [x, y + globalThis.scrollY].map(Math.round)),
      );

  describe.each([
    ['a phone', PHONE],
    ['a desktop', DESKTOP],
  ])('on %s', (_, size) => {
    /** Doubles every button and key in turn. A question is answered by the stray Escape that follows. */
    async function repeatEverything(server, game, skipped) {
      const { page } = user;
      const facts = async () => {
        const { view } = await server.state(game);
        return [
          view.round,
          view.phase,
          (view.rows ?? view.tried).length,
          view.ending?.verdict,
          view.tally,
          view.match,
          roundsIn(server.home).length,
        ];
      };
      const before = await facts();
      for (const key of ['Enter', 'Space', 'Backspace', 'Escape']) {
        await page.keyboard.press(key);
        await page.keyboard.press(key);
        await settle();
      }
      for (const each of await page
        .locator('.controls .buttons button:visible, .menu button, .top button')
        .all()) {
        const name = await each.innerText();
        if (skipped.test(name)) continue;
        await user.clickEvenIfDisabled(each, 2);
        await settle();
        await page.keyboard.press('Escape');
        await settle();
        expect([name, ...(await facts())]).toEqual([name, ...before]);
      }
    }

    test('no repeated click or key loses a round or a result of Mastermind', async () => {
      const server = await visit(`${RGBY} --guesses 5 --alternate`, size);
      const { page } = user;
      const rows = async () => (await server.state()).view.rows.length;
      const still = await places();
      for (const row of ['oooo', 'pppp']) await enter(row);
      await announced('Row 2');
      await repeatEverything(server, 'mastermind', /Notes/);
      await page.keyboard.type('bbbb');
      expect(await places()).toEqual(still);
      await button('Submit guess').dblclick();
      await announced('Row 3, ');
      expect(await rows()).toBe(3);

      await enter('rgby');
      await page.keyboard.press('Enter');
      await announced('Computer: +4 points');
      expect(await places()).toEqual(still);
      await pause();
      await repeatEverything(server, 'mastermind', /Play again|New game|Review/);

      await button('Play again').dblclick();
      await announced('Set the secret');
      expect(await page.locator('.slot .peg').count()).toBe(0);
      await repeatEverything(server, 'mastermind', /Keep it|New game/);
      await button('Keep it in my head').dblclick();
      await announced('The computer plays');
      await button('Score').dblclick();
      await announced(/Row 1[^]*The computer plays/);
      await repeatEverything(server, 'mastermind', /Score|Undo/);
      expect(await rows()).toBe(1);
      expect(roundsIn(server.home)).toMatchObject([{ won: true, guesses: 4 }]);
    });

    test('no repeated click or key loses a round or a result of Hangman', async () => {
      const server = await visit(CAT, { ...size, hash: '#hangman' });
      const { page } = user;
      await button('New word').dblclick();
      await settle();
      await enter('c');
      await announced('Yes, C');
      await repeatEverything(server, 'hangman', /^$/);
      await button('X').dblclick();
      await button('Z').dblclick();
      await announced('You lose');
      await repeatEverything(server, 'hangman', /Play again|New word|own word|Show|Daily|Quit/);
      await button('Play again').dblclick();
      await announced('2 misses left');
      await page.keyboard.type('cat  ');
      await page.keyboard.press('Enter');
      await announced('You win!');
      await repeatEverything(server, 'hangman', /Play again|New word|own word|Daily|Quit/);
      expect(roundsIn(server.home).map(({ won }) => won)).toEqual([false, true]);
    });
  });

  // An instant double click ends before the server's reply; a person's second click comes after it.
  test.each([
    ['click', () => button('Undo').click()],
    ['Enter', () => button('Undo').press('Enter')],
  ])('a second %s on Undo counts, and the focus stays', async (how, undo) => {
    const server = await visit(RGBY);
    for (const row of ['oooo', 'pppp', 'bbbb']) await enter(row);
    await announced('Row 3');
    await user.page.keyboard.type('rgby');
    await undo();
    await announced('taken back');
    await (how === 'Enter' ? user.page.keyboard.press('Enter') : undo());
    await settle();
    expect((await server.state()).view).toMatchObject({ phase: 'guess', rows: [{ text: 'OOOO' }] });
  });

  test('the second press of a double click opens no list in the dialog that the first opened', async () => {
    await visit('');
    await user.page.evaluate("addEventListener('click', (event) => (globalThis.first = event))");
    await click('Settings');
    const opensList = () =>
      user.page.getByLabel('Language').evaluate((list) => {
        const { clientX, clientY } = globalThis.first;
        return list.dispatchEvent(
          new globalThis.MouseEvent('mousedown', { clientX, clientY, cancelable: true }),
        );
      });
    expect(await opensList()).toBe(false);
    await pause();
    expect(await opensList()).toBe(true);
  });

  test('at the finish, R reviews and Y plays again, but not as part of a word', async () => {
    await visit(RGBY);
    const { keyboard } = user.page;
    for (const row of ['oooo', 'rgby']) await enter(row);
    await announced('You win!');
    await keyboard.type('rr');
    await button('Retry from here').waitFor();
    await keyboard.type('y');
    await settle();
    expect(await user.page.locator('.review').count()).toBe(1);
    await pause();
    await keyboard.type('y');
    await announced('10 guesses left');
  });

  test('half a row gets a reason, and a cell of the notes, a clue and the finish show', async () => {
    const server = await visit('--pegs 2 --colours 3 --show-secret');
    await enter('r');
    await alerted('A row needs 2 pegs');
    await click('Erase', 'Green in place 2');
    await user.page.locator('.notes .crossed').waitFor();
    await click('Clue');
    await announced('time to guess');
    await enter((await server.state()).view.secret.text);
    await user.page.locator('.finish').getByText('Skill').waitFor();
    await user.expectAccessible();
  });

  test.each([
    [1280, 800],
    [768, 900],
    [640, 360],
  ])('at %i×%i a review keeps its rows whole and its buttons in place', async (width, height) => {
    await visit('--preset words --seed a --guesses 3', { viewport: { width, height } });
    for (const word of ['fuzzy', 'slate', 'crane']) await enter(word);
    await click('Review');
    await user.page.locator('.review').waitFor();
    const seen = new Set();
    for (const name of ['Later row', 'Later row', 'Earlier row']) {
      await user.clickEvenIfDisabled(button(name));
      seen.add(
        JSON.stringify([
          await button('Later row').boundingBox(),
          await button('Play again').boundingBox(),
        ]),
      );
    }
    expect(seen.size).toBe(1);
    for (const part of ['.played .verdict >> nth=0', '.review .moves'])
      await expectInView(user.page.locator(part));
    const tops = await user.page
      .locator('.played >> nth=0 >> .peg')
      .evaluateAll((pegs) => pegs.map((peg) => peg.offsetTop));
    expect(new Set(tops).size).toBe(1);
  });

  test.each(['--pegs 20 --colours 26', '--preset bulls-and-cows'])(
    'a phone shows the active row and the last, and a refusal: %s',
    async (rules) => {
      const server = await visit(`${rules} --seed a --guesses 30`, PHONE);
      const { page } = user;
      const { faces, pegs } = (await server.state()).view.table;
      const keys = faces.map(({ key }) => key).join('');
      for (let row = 0; row < 8; row++) await enter(keys.repeat(2).slice(row, row + pegs));
      await announced('22 guesses left');
      await page.setViewportSize({ width: 360, height: 600 });
      await settle();
      await user.clickEvenIfDisabled(button('Hint'));
      await page.locator('.said :is(.notice, .error)').waitFor();
      for (const part of [
        '.row.next',
        '.row.played >> nth=-1',
        '.moves >> nth=0',
        '.said :is(.notice, .error)',
      ])
        await expectInView(page.locator(part));
    },
  );

  test('a peg is held, notes are made, and an undo is redone', async () => {
    const server = await visit(RGBY);
    await click('Red', 'Hold', 'Orange', 'Orange', 'Orange', 'Submit guess');
    await enter('ppp');
    await announced('Row 2, RPPP');
    await click('Notes', 'Orange', 'Red');
    await user.page.locator('.crossed >> nth=1').waitFor();
    await click('Red', 'Notes');
    await user.page.locator('.palette .certain').waitFor();
    expect((await server.state()).view.notes).toMatchObject({ crossed: [4], certain: [0] });
    await click('Undo');
    await announced('taken back');
    await click('Redo');
    await announced('put back');
    await click('Count');
    await announced('118 secrets are still possible');
  });

  test('large text fits a phone', async () => {
    await visit('', PHONE);
    await user.page.evaluate("document.documentElement.style.fontSize = '200%'");
    await user.expectAccessible();
  });

  test('a wrong reply is marked, play waits, and check and undo outlast the round', async () => {
    const server = await visit('--maker human --breaker computer');
    const { page } = user;
    await page.clock.install();
    // Its clock cannot be put back.
    afterThisTest(() => page.close());
    const check = async (secret) => {
      await click('Check my replies');
      await enter(secret);
    };
    await click('Keep it in my head');
    await announced('The computer plays');
    await page.getByLabel('Black (right place)').selectOption('4');
    await click('Score');
    await announced('You lose');
    await check('pppp');
    await announced('You mis-scored row 1');
    await click('Undo');
    await announced('You lose');
    await pause();
    await click('Undo');
    await announced('The computer plays');
    expect((await server.state()).view.tally.played).toBe(0);
    await page.getByLabel('Black (right place)').selectOption('1');
    await click('Score');
    // What Undo said matches too, so the text alone does not show that the score has arrived.
    await settle();
    await announced(/Row 1[^]*The computer plays/);
    await check('pppp');
    await page.locator('.row.wrong').waitFor();
    await page.clock.runFor(1000);
    await settle();
    expect((await server.state()).view.rows).toHaveLength(1);
    await click('Continue');
    await announced(/mis-scored row 1[^]*broke the code/);
  });

  test('a half-built row outlasts a reload, another page and a slow reply', async () => {
    await visit(RGBY);
    const { page } = user;
    await page.keyboard.type('pp');
    await page.reload();
    await page.getByRole('link', { name: 'Statistics' }).click();
    await page.goBack();
    await page.locator('.slot .peg >> nth=1').waitFor();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/api/mastermind', (route) => released.then(() => route.continue()));
    await enter('oo');
    await enter('rgby');
    release();
    await announced(/Guess 2 broke the code/);
  });

  test('a request that fails says so, and loses nothing', async () => {
    await visit(RGBY);
    await user.page.route('**/api/*', (route) =>
      route.request().method() === 'POST' ? route.abort() : route.continue(),
    );
    await enter('rgby');
    await alerted('The server did not answer');
    expect(await user.page.locator('.slot .peg').count()).toBe(4);
    await click('Quit');
    await alerted('Quit failed');
  });

  test('a refused clipboard says so, and the first try can be copied anew', async () => {
    await visit('--daily', { permissions: ['clipboard-write', 'clipboard-read'] });
    const { page } = user;
    await click('Give up', 'Give up', 'Copy result');
    await button('Copied').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
      /^Mastermind [\d-]+: X\/10/,
    );
    await click('Daily puzzle');
    await announced('tried it before');
    await page.evaluate(
      'void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused")))',
    );
    await user.page.locator('.menu').getByRole('button', { name: /^Copy/ }).click();
    await alerted('Copying failed');
  });

  test('any waiting round can be chosen, and the settings still show the own rules', async () => {
    const server = await visit('--seed a');
    for (const pegs of [3, 5, 6, 2]) {
      await server.order({ start: { pegs } });
      if (pegs > 2) await server.order({ act: { type: 'guess', input: 'R'.repeat(pegs) } });
    }
    await user.poll();
    await click('Resume');
    await user.page.getByRole('button', { name: /3 pegs/ }).click();
    await announced('Row 1, RRR:');
    await click('Settings');
    expect(await user.page.getByLabel('Pegs').inputValue()).toBe('2');
    await user.page.getByText('can be resumed. It is no loss.').waitFor();
  });

  test('a list with many bad lines gives one notice, which closes, and no difficulty', async () => {
    await visit(`--words ${tempFile('words.txt', `cat\n${'123\n'.repeat(30)}`)}`, {
      hash: '#hangman',
    });
    expect(await user.page.locator('.error').count()).toBe(1);
    await expectInView(user.page.locator('.said h2'));
    await click('Close');
    await user.page.reload();
    await click('Settings');
    expect(await user.page.locator('.error').count()).toBe(0);
    expect(await user.page.getByLabel('Difficulty').count()).toBe(0);
    await user.page.getByLabel('Word by').selectOption('human');
    await click('Start');
    await user.page.locator('.masked:focus').waitFor();
  });

  test('Stop ends a long review', async () => {
    const server = await visit('--pegs 6 --colours 10 --guesses 60 --seed a', { asProcess: true });
    for (let row = 0; row < 60; row++)
      await server.order({ act: { type: 'guess', input: 'RRRRRR' } });
    await user.poll();
    await click('Review');
    await server.untilBusy();
    await click('Stop');
    await alerted('Stopped.');
  });
});
