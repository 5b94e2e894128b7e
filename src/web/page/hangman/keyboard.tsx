import type { JSX } from 'preact';
import type { HangmanView } from '../../../hangman/view.js';
import { focusControls } from '../input-guard.js';
import { useKeys } from '../use-keys.js';
import type { Session } from '../use-session.js';

export function Keyboard({ session }: { session: Session<HangmanView> }): JSX.Element {
  const { alphabet, tried, missed, hint, phase } = session.state.view;
  const { wording } = session;
  const guess = (input: string): unknown =>
    phase === 'guess' && session.act({ type: 'guess', input });
  useKeys((key) => {
    const isCharacter = [...key].length === 1 && key !== ' ';
    if (isCharacter) focusControls();
    if (isCharacter) guess(key);
    // While the word is set, the key goes on to the field that now has the focus.
    return isCharacter && phase !== 'secret';
  });
  return (
    <div
      class="keyboard"
      dir={session.state.view.isRightToLeft ? 'rtl' : 'ltr'}
      role="group"
      aria-label={wording.say('regionLetters')}
    >
      {alphabet.map((letter) => {
        const result = missed.includes(letter) ? 'miss' : tried.includes(letter) ? 'hit' : '';
        return (
          <button
            class={result || (letter === hint ? 'advised' : '')}
            aria-label={
              result
                ? `${letter}, ${wording.say(result === 'hit' ? 'shareHit' : 'shareMiss')}`
                : letter
            }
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
