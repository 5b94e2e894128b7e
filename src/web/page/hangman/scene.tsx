import type { JSX } from 'preact';
import { describeFigure } from '../../../hangman/figure.js';
import { isGap } from '../../../hangman/letters.js';
import type { HangmanView } from '../../../hangman/view.js';
import type { Wording } from '../../../wording/wording.js';
import { useWording } from '../context.js';
import { Figure } from './figure.js';
import { Gallows } from './gallows.js';

/** A long phrase gets smaller letters, so that it takes about this many lines. */
const LINES = 2.5;
/** On the narrowest screen. */
const MAX_LETTERS_ON_A_LINE = 14;

export function spellOut({ pattern }: HangmanView, wording: Wording): string {
  return pattern
    .map((shown) =>
      shown === ' ' ? wording.say('spokenSpace') : (shown ?? wording.say('spokenBlank')),
    )
    .join(', ');
}

export function Scene({ view }: { view: HangmanView }): JSX.Element {
  const { figure, pattern, letters, ending, secret, phase } = view;
  const wording = useWording();
  const revealed = phase === 'over' && secret ? view.secretLetters! : [];
  const words: JSX.Element[][] = [[]];
  pattern.forEach((shown, at) => {
    const kind = shown === null ? (revealed[at] ? 'unfound' : '') : isGap(shown) ? 'gap' : 'found';
    if (shown === ' ') words.push([]);
    else words.at(-1)!.push(<span class={`letter ${kind}`}>{shown ?? revealed[at]}</span>);
  });
  return (
    <section
      class={`scene card ${ending?.won ? 'won' : ''}`}
      aria-label={wording.say('regionBoard')}
    >
      <svg viewBox="0 0 240 236" role="img" aria-label={describeFigure(figure, wording)}>
        <Gallows />
        <Figure parts={figure} />
      </svg>
      {phase !== 'secret' && (
        <>
          <div
            class="phrase"
            style={{
              '--letters': Math.max(pattern.length / LINES, ...words.map(({ length }) => length)),
            }}
            dir={view.isRightToLeft ? 'rtl' : 'ltr'}
            role="img"
            aria-label={revealed.length > 0 ? secret : spellOut(view, wording)}
          >
            {words.map((word) => (
              <span class={word.length > MAX_LETTERS_ON_A_LINE ? 'word long' : 'word'}>{word}</span>
            ))}
          </div>
          <p class="detail" tabIndex={view.clue ? 0 : undefined}>
            {[
              wording.say('letterCount', { count: letters }),
              view.category && wording.say('categoryIs', { category: view.category }),
              view.clue,
              ...view.wrongWords.map((word) => `✗ ${word}`),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </>
      )}
    </section>
  );
}
