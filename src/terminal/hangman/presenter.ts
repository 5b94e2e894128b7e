import { hasOnePerson } from '../../config/players.js';
import { describeFigure } from '../../hangman/figure.js';
import type { HangmanView } from '../../hangman/view.js';
import type { GameEvent } from '../../session/view.js';
import type { Wording } from '../../wording/wording.js';
import type { Question } from '../input.js';
import type { Canvas, Presenter } from '../presenter.js';
import { drawHangman } from './board.js';

export class HangmanPresenter implements Presenter<HangmanView> {
  constructor(private readonly wording: Wording) {}

  welcome(): string {
    return this.wording.say('hangmanHello');
  }

  rules({ instructions }: HangmanView): string[] {
    return [...instructions];
  }

  opening(): string[] {
    return [];
  }

  seats(maker: string, breaker: string): string {
    return this.wording.say('hangmanSeats', { maker, breaker });
  }

  keys({ phase }: HangmanView): string[] {
    return phase === 'guess' ? this.wording.say('keysHangman').split(' · ') : [];
  }

  question({ phase, seats, names, alphabet, tried }: HangmanView): Question {
    const prompt = this.wording.say(phase === 'secret' ? 'wordPrompt' : 'letterPrompt');
    const name = phase === 'secret' ? names.maker : names.breaker;
    return {
      prompt: hasOnePerson(seats) ? prompt : this.wording.say('promptFor', { name, prompt }),
      isOneLetter: phase === 'guess',
      choices: phase === 'guess' ? alphabet.filter((letter) => !tried.includes(letter)) : [],
    };
  }

  tell(event: GameEvent, view: HangmanView, hasBoard: boolean): string[] {
    const { wording } = this;
    const { tried, missed, secret, ending, seats } = view;
    const letter = tried.at(-1) ?? '';
    const recap = hasBoard ? [] : this.recap(view);
    switch (event) {
      case 'started':
      case 'resumed':
        return [
          ...(event === 'resumed' && !view.playedOn ? [wording.say('roundGoesOn')] : []),
          ...(secret && !ending ? [wording.say('secretIs', { secret })] : []),
          ...recap,
        ];
      case 'wordGuessed':
        return ending?.won
          ? recap
          : [wording.say('wordMissed', { word: view.wrongWords.at(-1)! }), ...recap];
      case 'guessed': {
        if (hasBoard) return [];
        const who =
          seats.breaker === 'computer' ? `${wording.say('computerTries', { letter })} ` : '';
        return [
          who + wording.say(missed.includes(letter) ? 'letterMissed' : 'letterHit', { letter }),
          ...recap,
        ];
      }
      case 'ended':
        return [ending!.verdict];
      case 'revealed':
        return hasBoard ? [] : [wording.say('wordWas', { secret: secret! })];
      default:
        return [];
    }
  }

  recap(view: HangmanView): string[] {
    const { wording } = this;
    const { letters, tried, missesLeft, figure } = view;
    if (view.phase === 'secret') return [wording.say('wordNotSet')];
    return [
      wording.say('wordSoFar', { count: letters, word: spell(view).join('   ') }),
      wording.say('triedAndLeft', {
        letters: [...tried, ...view.wrongWords].join(' ') || wording.say('noneTried'),
        left: missesLeft,
      }),
      ...(view.category ? [wording.say('categoryIs', { category: view.category })] : []),
      ...(view.clue ? [wording.say('clueIs', { clue: view.clue })] : []),
      describeFigure(figure, wording),
    ];
  }

  refuseMove(_: HangmanView, reason: string): string {
    return reason;
  }

  draw(view: HangmanView, canvas: Canvas): void {
    drawHangman(view, canvas, this.wording);
  }
}

/** Each word with its letters spaced out, and blanks for those not found. */
function spell({ pattern, isRightToLeft }: HangmanView): string[] {
  // Blanks have no direction of their own, so a terminal that follows the script needs to be told.
  const mark = isRightToLeft ? '\u200f' : '';
  const words = pattern
    .map((shown) => shown ?? '_')
    .join('\n')
    .split('\n \n');
  return words.map((word) => mark + word.replaceAll('\n', ' ') + mark);
}
