import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from './api.js';
import { HangmanPage } from './hangman/page.js';
import { MastermindPage } from './mastermind/page.js';
import { StatisticsView } from './statistics.js';

const PAGES = { Mastermind: MastermindPage, Hangman: HangmanPage, Statistics: StatisticsView };
type PageName = keyof typeof PAGES;
const NAMES = Object.keys(PAGES) as PageName[];

function pageInAddress(): PageName {
  return NAMES.find((name) => `#${name.toLowerCase()}` === location.hash) ?? 'Mastermind';
}

export function App(): JSX.Element {
  const [name, setName] = useState(pageInAddress);
  const [hasQuit, setHasQuit] = useState(false);
  useEffect(() => addEventListener('hashchange', () => setName(pageInAddress())), []);
  useEffect(() => void (document.title = name), [name]);
  const Page = PAGES[name];

  if (hasQuit) {
    return (
      <main class="farewell">
        <img src="/icon.svg" alt="" width="56" height="56" />
        <h1>Thanks for playing</h1>
        <p role="status">The server has stopped. You can close this tab.</p>
      </main>
    );
  }
  return (
    <>
      <header class="top">
        <h1>
          <img src="/icon.svg" alt="" width="26" height="26" />
          {name}
        </h1>
        <nav aria-label="Pages">
          {NAMES.map((page) => (
            <a href={`#${page.toLowerCase()}`} aria-current={page === name ? 'page' : undefined}>
              {page}
            </a>
          ))}
        </nav>
        <button class="quiet" onClick={() => void call('quit', {}).then(() => setHasQuit(true))}>
          Quit
        </button>
      </header>
      <main>
        <Page />
      </main>
    </>
  );
}
