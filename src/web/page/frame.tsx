// What surrounds the board of either game.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, View } from '../../game/game.js';
import { call } from './api.js';
import { Settings } from './settings.js';
import { useFocusKept } from './use-focus-kept.js';
import type { Session } from './use-session.js';

interface Props {
  readonly session: Session<View>;
}

export function Gone({ message }: { message: string }): JSX.Element {
  return <div role="alert">{message && <p class="banner">{message}</p>}</div>;
}

export function ActionButton({
  session,
  action,
  children,
  enabled = true,
}: Props & { action: Action; children: string; enabled?: boolean }): JSX.Element {
  // Not `disabled`, which would throw a keyboard user's focus away.
  return (
    <button aria-disabled={!enabled} onClick={() => enabled && void session.act(action)}>
      {children}
    </button>
  );
}

/** The headline, and everything that a screen reader must hear. */
export function Status({
  session,
  headline,
  detail,
  news,
}: Props & { headline: string; detail: string; news: string }): JSX.Element {
  const { view, notice, revision } = session.state;
  useFocusKept(revision);
  const tone = view.ending && (view.ending.won ? 'won' : 'lost');
  const facts = [
    view.daily
      ? `Daily puzzle ${view.daily}`
      : `Round ${view.tally.played + (view.ending ? 0 : 1) || 1}`,
    view.match?.map(({ name, points }) => `${name}: ${points}`).join(', ') ??
      `Won ${view.tally.won}, lost ${view.tally.lost}`,
    ...(view.assisted ? ['Assisted'] : []),
  ];
  return (
    <section class={`status ${tone ?? ''}`} aria-label="Status">
      <p class="facts">{facts.join(' · ')}</p>
      <div role="status">
        <p class="unseen" key={revision}>
          {news}
        </p>
        <h2>{headline}</h2>
        <p class="detail">{view.ending?.verdict.replace(headline, '').trim() ?? detail}</p>
        {notice && <p class="notice">{notice}</p>}
      </div>
      {session.waiting && (
        <p class="thinking">
          Thinking… <button onClick={() => void call('stop', {})}>Stop</button>
        </p>
      )}
      <div role="alert">
        {[session.error, ...view.warnings].filter(Boolean).map((text) => (
          <p class="error">{text}</p>
        ))}
      </div>
    </section>
  );
}

/** Takes the focus as it appears, since the controls that had it are gone. */
export function FocusedButton({
  onClick,
  children,
}: {
  onClick: () => void;
  children: string;
}): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  // The second half of a double click was aimed at the button that stood here before.
  return (
    <button class="primary" ref={button} onClick={({ detail }) => detail < 2 && onClick()}>
      {children}
    </button>
  );
}

export function Share({ view }: { view: View }): JSX.Element | null {
  const [copied, setCopied] = useState(false);
  const share = view.ending?.share;
  if (!share) return null;
  return (
    <div class="share">
      <pre>{share.symbols}</pre>
      <button
        onClick={() =>
          void navigator.clipboard.writeText(share.symbols).then(() => setCopied(true))
        }
      >
        {copied ? 'Copied' : 'Copy result'}
      </button>
    </div>
  );
}

export function Menu({
  session,
  rules,
  children,
}: Props & { rules: readonly string[]; children?: ComponentChildren }): JSX.Element {
  const [isSetting, setIsSetting] = useState(false);
  const [refusal, setRefusal] = useState('');
  const { view, choice, canResume, revision } = session.state;
  const daily = {
    ...choice,
    maker: 'computer',
    breaker: 'human',
    alternate: false,
    daily: true,
  } as const;
  useEffect(() => setRefusal(''), [revision]);
  return (
    <section class="menu" aria-label="Game">
      <div class="buttons">
        <ActionButton session={session} action={{ type: 'new' }}>
          {view.game === 'hangman' ? 'New word' : 'New game'}
        </ActionButton>
        {children}
        <button onClick={() => void session.send({ start: daily }).then(setRefusal)}>
          Daily puzzle
        </button>
        <button onClick={() => setIsSetting(true)}>Settings</button>
      </div>
      <div role="alert">{refusal && <p class="error">{refusal}</p>}</div>
      {canResume && (
        <p class="waiting">
          An unfinished round is waiting.
          <button onClick={() => void session.send({ resume: true })}>Resume</button>
        </p>
      )}
      <details>
        <summary>How to play</summary>
        {rules.map((line) => (
          <p>{line}</p>
        ))}
        <p>Once you have guessed, starting anew counts as a loss.</p>
        <p class="source">Rules from {view.source}</p>
      </details>
      {isSetting && <Settings session={session} onClose={() => setIsSetting(false)} />}
    </section>
  );
}
