// The page in a pseudo-language: whatever is still English did not come from the catalogue.
import { expect, test } from '@jest/globals';
import { DESKTOP, PHONE, describePage } from '../support/browser.js';
import { tempFile } from '../support/files.js';
import { englishIn, pseudoCatalogue } from '../support/pseudo.js';

const PSEUDO = `--language ${pseudoCatalogue()}`;
/** The shipped list would show its categories and clues, which are English by right. */
const WORDS = tempFile('words.txt', 'otter: ПЛАВАЕТ\nhorse: СКАЧЕТ');

describePage('the page in other languages', (user) => {
  /** All text, spoken or shown, and whatever is cut off by its box or by the window. */
  async function expectTranslated() {
    await user.settle();
    const { text, clipped } = await user.page.evaluate(() => {
      const { document, innerWidth } = globalThis;
      const all = [...document.querySelectorAll('#app *')];
      const labels = all.flatMap((each) =>
        ['aria-label', 'title', 'placeholder'].map((name) => each.getAttribute(name) ?? ''),
      );
      const isCut = (each) =>
        each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth;
      const boxes = all.filter(
        (each) =>
          each.matches('button, a, label, p:not(.unseen), h2, dt, .bar > *') &&
          each.checkVisibility(),
      );
      return {
        text: [
          document.title,
          ...labels,
          ...all.map((each) => (each.children.length ? '' : each.textContent)),
          document.body.innerText,
        ].join(' '),
        clipped: boxes.filter(isCut).map((each) => each.outerHTML),
      };
    });
    expect([englishIn(text), clipped]).toEqual([[], []]);
  }

  test.each([
    ['a phone', PHONE],
    ['a desktop', DESKTOP],
  ])('shows no English and clips no text on %s', async (_, size) => {
    const server = await user.visit(`${PSEUDO} --date 2025-06-01 --words ${WORDS}`, size);
    const { page } = user;
    const after = async (order, game = 'mastermind') => {
      await server.order(order, game);
      await page.evaluate(`location.hash = '${game}'`);
      await page.locator(`a[href="#${game}"][aria-current]`).waitFor();
      await user.poll();
      await page.locator('.controls').waitFor();
      await expectTranslated();
    };
    const act = (type, input) => ({ act: { type, input } });
    await after(act('guess', 'RRGG'));
    await after(act('hint'));
    for (const place of [0, -2, -1]) {
      await page.locator('.menu .buttons button').nth(place).click();
      await page.locator('dialog').waitFor();
      await expectTranslated();
      await page.keyboard.press('Escape');
    }
    await server.order(act('giveup'));
    await after(act('review'));
    await after({ start: { puzzle: 'easy' } });
    await after(act('hint'));
    await after({ start: { preset: 'words' } });
    await after(act('guess', 'crane'));
    await after({ start: { maker: 'human', breaker: 'computer', alternate: true } });
    await server.order(act('secret', ''));
    await after(act('step'));
    await after(act('guess', 'q'), 'hangman');
    await after(act('giveup'), 'hangman');
    await after({ start: { maker: 'human' } }, 'hangman');
    await page.goto(`${server.address}#statistics`);
    await page.locator('.statistics .card').first().waitFor();
    await expectTranslated();
  });

  test('follows the browser, and Settings changes the language in mid-round', async () => {
    await user.visit('--language auto --seed a', { locale: 'es-MX' });
    await user.enter('rrgg');
    await user.announced('Quedan 9 intentos');
    await user.click('Ajustes');
    await user.page.getByLabel('Idioma').selectOption('de');
    await user.click('Empezar');
    await user.announced('Noch 9 Versuche');
    expect(await user.page.locator('html').getAttribute('lang')).toBe('de');
  });
});
