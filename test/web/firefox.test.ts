import { expect, test } from '@jest/globals';
import { launch } from 'puppeteer-core';
import { describeWith } from '../support/programs.js';
import { serveAsProcess } from '../support/web.js';

describeWith(
  ['firefox-esr', 'firefox'],
  'sudo apt-get install firefox-esr',
  'in Firefox',
  (executablePath) => {
    test('the daily puzzle is won, and its result copied', async () => {
      const server = await serveAsProcess('--daily --show-secret');
      const extraPrefsFirefox = { 'dom.events.testing.asyncClipboard': true };
      const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
      try {
        const page = await browser.newPage();
        await page.goto(server.address);
        await page.waitForSelector('.controls');
        await page.keyboard.type((await server.state()).view.secret.text);
        await page.keyboard.press('Enter');
        await (await page.waitForSelector('::-p-text(Copy result)')).click();
        await page.waitForSelector('::-p-text(Copied)');
        expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
          /^Mastermind [\d-]+: 1\/10[^]*🟩🟩🟩🟩$/,
        );
      } finally {
        await browser.close();
      }
    });
  },
);
