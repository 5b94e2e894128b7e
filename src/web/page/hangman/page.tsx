import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../core/text.js';
import type { HangmanView } from '../../../game/hangman/view.js';
import { ActionButton, FocusedButton, Gone, Menu, Share, Status } from '../frame.js';
import { type Session, useSession } from '../use-session.js';
import { Keyboard } from './keyboard.js';
import { Scene, spellOut } from './scene.js';

interface Props {
  readonly session: Session<HangmanView>;
}

export function HangmanPage(): JSX.Element {
  const { session, gone } = useSession<HangmanView>('hangman');
  return (
    <>
      <Gone message={gone} />
      {session && <Play session={session} />}
    </>
  );
}

function Play({ session }: Props): JSX.Element {
  const { view } = session.state;
  const { phase, tried, missed, ending, secret } = view;
  const last = tried.at(-1);
  const move = last
    ? `${last} is a ${missed.includes(last) ? 'miss' : 'hit'}. ${spellOut(view)}.`
    : '';
  const news = phase === 'over' && secret ? `The word was ${secret}.` : move;
  const askForWord = async (): Promise<unknown> =>
    (await session.act({ type: 'custom' })) || session.act({ type: 'new' });
  return (
    <div class="play">
      <Status session={session} news={news} {...describe(view)} />
      <Scene view={view} />
      <section class="controls" aria-label="Your move">
        {phase === 'secret' ? <WordForm session={session} /> : <Keyboard session={session} />}
        {phase !== 'secret' && <p class="detail">Tried: {tried.join(' ') || 'nothing yet'}</p>}
        <div class="buttons">
          {ending && (
            <FocusedButton onClick={() => void session.act({ type: 'new' })}>
              Play again
            </FocusedButton>
          )}
          {phase === 'reveal' && (
            <ActionButton session={session} action={{ type: 'reveal', show: true }}>
              Show the word
            </ActionButton>
          )}
          {phase === 'guess' && (
            <ActionButton session={session} action={{ type: 'hint' }}>
              Hint
            </ActionButton>
          )}
        </div>
        <Share view={view} />
      </section>
      <Menu
        session={session}
        rules={[...view.instructions, 'Type a letter, or pick it on the screen.']}
      >
        <button onClick={() => void askForWord()}>Your own word</button>
      </Menu>
    </div>
  );
}

function WordForm({ session }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  function submit(event: Event): void {
    event.preventDefault();
    void session.act({ type: 'secret', input: field.current!.value });
  }
  return (
    <form class="buttons" onSubmit={submit}>
      <label>
        Word or phrase
        <input ref={field} type="password" autocomplete="off" aria-invalid={session.error !== ''} />
      </label>
      <button class="primary">Set the word</button>
    </form>
  );
}

function describe({ phase, ending, missesLeft, seats, secret, instructions }: HangmanView): {
  headline: string;
  detail: string;
} {
  const isYours = seats.breaker === 'human';
  if (ending?.won) return { headline: isYours ? 'You win!' : 'Word found', detail: '' };
  if (ending) return { headline: isYours ? 'You lose' : 'The word held', detail: '' };
  if (phase === 'secret')
    return { headline: 'Set the word', detail: 'It stays hidden as you type.' };
  const task = isYours ? instructions[0]! : 'The computer is guessing.';
  return {
    headline: `${counted(missesLeft, 'miss', 'misses')} left`,
    detail: secret ? `Secret: ${secret}` : task,
  };
}
