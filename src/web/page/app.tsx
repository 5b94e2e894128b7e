import type { JSX } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { GameName } from '../../config/games.js';
import { sessionsEndedBySwitch, warningOnLeaving } from '../../session/leaving.js';
import type { Wording } from '../../wording/wording.js';
import type { State } from '../protocol.js';
import { call } from './api.js';
import { Button } from './buttons.js';
import { ConfirmContext, WordingContext, useWording } from './context.js';
import { Confirming } from './dialog.js';
import { HangmanPage } from './hangman/page.js';
import { MastermindPage } from './mastermind/page.js';
import { StatisticsView } from './statistics.js';
import { type Session, useSession } from './use-session.js';

type Page = (props: { session: Session<never> }) => JSX.Element;

const GAME_PAGES: Readonly<Record<GameName, Page>> = {
  mastermind: MastermindPage,
  hangman: HangmanPage,
};
const GAME_NAMES = Object.keys(GAME_PAGES) as GameName[];
const TABS = [...GAME_NAMES, 'statistics'] as const;
type Tab = (typeof TABS)[number];

function tabInAddress(): Tab {
  return TABS.find((name) => `#${name}` === location.hash) ?? TABS[0];
}

function titleOf(tab: Tab, wording: Wording): string {
  return wording.say(tab === 'statistics' ? 'statisticsTitle' : tab);
}

export function App(): JSX.Element | null {
  const [tab, setTab] = useState(tabInAddress);
  const [hasQuit, setHasQuit] = useState(false);
  useEffect(() => addEventListener('hashchange', () => setTab(tabInAddress())), []);
  const game = useRef(GAME_NAMES[0]!);
  if (tab !== 'statistics') game.current = tab;
  const session = useSession(game.current);
  useEffect(() => {
    if (!session) return;
    document.title = titleOf(tab, session.wording);
    document.documentElement.lang = session.wording.catalogue.locale;
  }, [tab, session?.wording]);

  if (!session) return null;
  const { wording } = session;
  if (hasQuit) {
    return (
      <main class="farewell">
        <img src="/icon.svg" alt="" width="56" height="56" />
        <h1>{wording.say('thanksForPlaying')}</h1>
        <p role="status">{wording.say('serverStopped')}</p>
      </main>
    );
  }
  const Page =
    tab === 'statistics' ? StatisticsView : session.state.view.game === tab && GAME_PAGES[tab];
  return (
    <WordingContext.Provider value={wording}>
      <Confirming revision={session.state.revision}>
        <Header tab={tab} isGone={session.isGone} onQuit={() => setHasQuit(true)} />
        <main>{Page && <Page session={session as Session<never>} />}</main>
      </Confirming>
    </WordingContext.Provider>
  );
}

function Header({
  tab,
  isGone,
  onQuit,
}: {
  tab: Tab;
  isGone: boolean;
  onQuit: () => void;
}): JSX.Element {
  const wording = useWording();
  const confirm = useContext(ConfirmContext);
  const [hasFailed, setHasFailed] = useState(false);

  async function quit(): Promise<void> {
    const states = await Promise.all(GAME_NAMES.map((game) => call<State>(game)));
    const warning = states
      .map((state) => state.ok && warningOnLeaving(sessionsEndedBySwitch(state.value)))
      .find(Boolean);
    if (warning && !(await confirm(wording.say(warning), wording.say('buttonQuit')))) return;
    if ((await call('quit', {})).ok) onQuit();
    else setHasFailed(true);
  }

  const trouble = [
    hasFailed && wording.say('quitFailed'),
    isGone && wording.say('serverGone'),
  ].filter(Boolean);
  return (
    <header class="top" onClickCapture={() => setHasFailed(false)}>
      <h1>
        <img src="/icon.svg" alt="" width="26" height="26" />
        <span>{titleOf(tab, wording)}</span>
      </h1>
      <nav aria-label={wording.say('regionPages')}>
        {TABS.map((each) => (
          <a href={`#${each}`} aria-current={each === tab ? 'page' : undefined}>
            {titleOf(each, wording)}
          </a>
        ))}
      </nav>
      <Button class="quiet" onClick={quit}>
        {wording.say('buttonQuit')}
      </Button>
      <div role="alert">{trouble.length > 0 && <p class="banner">{trouble.join(' ')}</p>}</div>
    </header>
  );
}
