import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { HangmanView } from '../../../game/hangman/view.js';
import { useKeys } from '../use-keys.js';
import type { Session } from '../use-session.js';

export function Keyboard({ session }: { session: Session<HangmanView> }): JSX.Element {
  const { alphabet, tried, missed, hint, phase } = session.state.view;
  const guess = (input: string): unknown =>
    phase === 'guess' && session.act({ type: 'guess', input });
  // A quick typist's letters wait their turn, where a second click is dropped.
  const typing = useRef<Promise<unknown>>(Promise.resolve());
  useKeys((key) => {
    const isCharacter = [...key].length === 1 && key !== ' ' && phase === 'guess';
    if (isCharacter) typing.current = typing.current.then(() => guess(key));
    return isCharacter;
  });
  return (
    <div class="keyboard" role="group" aria-label="Letters" tabIndex={-1}>
      {alphabet.map((letter) => {
        const result = missed.includes(letter) ? 'miss' : tried.includes(letter) ? 'hit' : '';
        return (
          <button
            class={result || (letter === hint ? 'advised' : '')}
            aria-label={result ? `${letter}, ${result}` : letter}
            aria-disabled={result !== '' || phase !== 'guess'}
            onClick={() => result || guess(letter)}
          >
            {letter}
          </button>
        );
      })}
    </div>
  );
}
