import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium } from 'playwright-core';
import { packageFile } from '../../src/core/package-file.js';
import { configFile, tempFile, tempFolder } from './files.js';
import { controlTiming, pause, poll, settle } from './page-timing.js';
import { describeWith } from './programs.js';
import { serve, serveAsProcess } from './web.js';

export const RGBY = `--config ${configFile('players: { strategy: knuth }\nimplementations: { randomGenerator: { use: not-so-random, sequence: [0, 1, 2, 3] } }')}`;
export const CAT = `--misses 2 --words ${tempFile('words.txt', 'cat')}`;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** An animated scroll would move a button from under the next click, and an emulated GPU is slow. */
const FLAGS = ['--disable-smooth-scrolling', '--disable-gpu'];
const AXE = readFileSync(packageFile('node_modules/axe-core/axe.min.js'), 'utf8');

/** Tests in Chromium. `define` gets a user, whose `page` is the one last visited. */
export function describePage(title, define) {
  describeWith(
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
    'sudo apt-get install chromium-headless-shell',
    title,
    (executablePath) => {
      let browser;
      const faults = [];
      /** By their options. A new page takes longer than most tests, and each server is another origin to it. */
      const pages = new Map();
      beforeAll(
        async () => void (browser = await chromium.launch({ executablePath, args: FLAGS })),
      );
      afterAll(() => browser.close());
      afterEach(() => expect(faults.splice(0)).toEqual([]));

      async function pageWith({ viewport = DESKTOP.viewport, ...options }) {
        const key = JSON.stringify(options);
        const used = pages.get(key);
        if (used && !used.isClosed()) {
          await used.unrouteAll({ behavior: 'ignoreErrors' });
          await used.evaluate('sessionStorage.clear()');
          await used.setViewportSize(viewport);
          return used;
        }
        const page = await browser.newPage({ reducedMotion: 'reduce', viewport, ...options });
        page.setDefaultTimeout(15_000);
        page.on('pageerror', (error) => faults.push(error.message));
        page.on(
          'console',
          (message) => /Security Policy/.test(message.text()) && faults.push(message),
        );
        await controlTiming(page);
        pages.set(key, page);
        return page;
      }

      const user = {
        async visit(args, { hash = '', home = tempFolder(), asProcess = false, ...options } = {}) {
          const server = await (asProcess ? serveAsProcess : serve)(args, { home });
          const page = (user.page = await pageWith(options));
          await page.goto(server.address + hash);
          await page.locator('.controls').waitFor();
          return { ...server, home };
        },
        button: (name) => user.page.getByRole('button', { name, exact: true }).last(),
        announced: (hasText) => user.page.getByRole('status').filter({ hasText }).waitFor(),
        alerted: (hasText) => user.page.getByRole('alert').filter({ hasText }).first().waitFor(),
        pause: () => pause(user.page),
        poll: () => poll(user.page),
        settle: () => settle(user.page),
        /** Playwright's own click would wait for a button that is `aria-disabled`. */
        async clickEvenIfDisabled(locator, clickCount = 1) {
          const { x, y, isOnTop } = await locator.evaluate((element) => {
            element.scrollIntoViewIfNeeded();
            const { left, top, width, height } = element.getBoundingClientRect();
            const [x, y] = [left + width / 2, top + height / 2];
            return { x, y, isOnTop: element.contains(globalThis.document.elementFromPoint(x, y)) };
          });
          expect(isOnTop).toBe(true);
          await user.page.mouse.click(x, y, { clickCount });
        },
        async click(...names) {
          for (const name of names) await user.button(name).click();
        },
        async enter(keys) {
          await user.page.keyboard.type(keys);
          await user.page.keyboard.press('Enter');
        },
        async expectAccessible() {
          if (await user.page.evaluate('!globalThis.axe')) await user.page.evaluate(AXE);
          const violations = await user.page.evaluate(async () => {
            const result = await globalThis.axe.run({ resultTypes: ['violations'] });
            return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
          });
          expect(violations).toEqual([]);
          expect(
            await user.page.evaluate('document.documentElement.scrollWidth <= innerWidth'),
          ).toBe(true);
        },
        /** Whole, and hidden neither by the window's edge nor by a box that scrolls. */
        async expectInView(locator) {
          const share = await locator.evaluate(
            (element) =>
              new Promise((resolve) =>
                new globalThis.IntersectionObserver(([seen]) =>
                  resolve(seen.intersectionRatio),
                ).observe(element),
              ),
          );
          expect(share).toBeGreaterThan(0.97);
        },
      };
      define(user);
    },
  );
}
