import type { JSX } from 'preact';
import { counted, listed } from '../../../core/text.js';
import type { HangmanView } from '../../../game/hangman/view.js';
import { Figure } from './figure.js';
import { Gallows } from './gallows.js';

export function spellOut({ pattern }: HangmanView): string {
  return pattern.map((shown) => (shown === ' ' ? 'space' : (shown ?? 'blank'))).join(', ');
}

export function Scene({ view }: { view: HangmanView }): JSX.Element {
  const { figure, pattern, letters, ending, secret, phase } = view;
  const revealed = phase === 'over' && secret ? [...secret] : [];
  const words: JSX.Element[][] = [[]];
  pattern.forEach((shown, at) => {
    const kind =
      shown === null ? (revealed[at] ? 'unfound' : '') : /[-']/.test(shown) ? 'gap' : 'found';
    if (shown === ' ') words.push([]);
    else words.at(-1)!.push(<span class={`letter ${kind}`}>{shown ?? revealed[at]}</span>);
  });
  return (
    <section class={`scene card ${ending?.won ? 'won' : ''}`} aria-label="Board">
      <svg
        viewBox="0 0 240 236"
        role="img"
        aria-label={
          figure.length > 0 ? `The figure has its ${listed(figure)}` : 'The empty gallows'
        }
      >
        <Gallows />
        <Figure parts={figure} />
      </svg>
      {phase !== 'secret' && (
        <>
          <div
            class="phrase"
            dir="auto"
            role="img"
            aria-label={revealed.length > 0 ? secret : spellOut(view)}
          >
            {words.map((word) => (
              <span
                class="word"
                style={{
                  '--letters': Math.min(14, Math.max(...words.map(({ length }) => length))),
                }}
              >
                {word}
              </span>
            ))}
          </div>
          <p class="detail">{counted(letters, 'letter')}</p>
        </>
      )}
    </section>
  );
}
