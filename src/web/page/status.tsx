import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { describeStanding } from '../../session/standing.js';
import { call } from './api.js';
import { ActionButton, Button } from './buttons.js';
import { focusControls } from './input-guard.js';
import { ResumeButton } from './resume.js';
import type { Session } from './use-session.js';

interface Props {
  readonly session: Session;
  readonly headline: string;
  readonly detail: string;
  /** What a screen reader hears of the last move. */
  readonly news: string;
  /** Said after the result. */
  readonly summary?: string;
  /** Puts the game's own texts as this page shows them. */
  readonly reword?: (text: string) => string;
}

/** The headline and the latest message, in a box that moves none of the controls. */
export function Status({
  session,
  headline,
  detail,
  news,
  summary,
  reword = String,
}: Props): JSX.Element {
  const { wording, error, state } = session;
  const { view, notice, revision } = state;
  const { ending, events } = view;

  const messages = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const active = document.activeElement;
    // A control that can be pressed again keeps the focus, or the next Enter would submit the row.
    const mayBePressedAgain =
      !ending && (active?.matches('.moves [data-repeats]') || events.includes('noted'));
    const isIdle = active === document.body || (active?.closest('.controls') && !mayBePressedAgain);
    if (isIdle || events.includes('dealt')) focusControls();
  }, [revision]);
  useEffect(() => {
    messages.current?.scrollTo(0, 0);
    if (error || notice || events.includes('dealt') || events.includes('ended')) scrollTo(0, 0);
  }, [revision, error]);

  return (
    <section class={`status ${ending?.result ?? ''}`} aria-label={wording.say('regionStatus')}>
      <p class="facts">{describeStanding(view, wording).join(' · ')}</p>
      <div class="aside">
        {session.isWaiting ? (
          <Thinking session={session} />
        ) : session.isPaused ? (
          <ActionButton
            session={session}
            action={{ type: 'step' }}
            label="buttonContinue"
            primary
          />
        ) : view.actions.includes('back') ? (
          <ActionButton session={session} action={{ type: 'back' }} label="buttonBack" />
        ) : (
          <ResumeButton session={session} />
        )}
      </div>
      <div
        class="said"
        ref={messages}
        tabIndex={0}
        role="group"
        aria-label={wording.say('regionMessages')}
      >
        <div role="alert">{error && <p class="error">{error}</p>}</div>
        <div role="status">
          <p class="unseen" key={revision}>
            {news}
          </p>
          <h2>{ending?.headline ?? headline}</h2>
          {notice && <p class="notice">{reword(notice)}</p>}
          <p class="detail">
            {reword(
              [ending?.verdict ?? detail, ending?.meaning, summary].filter(Boolean).join(' '),
            )}
          </p>
        </div>
      </div>
    </section>
  );
}

export function Thinking({ session }: { session: Session }): JSX.Element {
  const { wording } = session;
  return (
    <p class="thinking">
      {wording.say('thinking')}{' '}
      <Button onClick={() => stopThinking(session)}>{wording.say('buttonStop')}</Button>
    </p>
  );
}

export async function stopThinking({ wording, setError }: Session): Promise<void> {
  if (!(await call('stop', {})).ok) setError(wording.say('requestFailed'));
}
