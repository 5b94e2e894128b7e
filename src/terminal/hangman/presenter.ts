import { inject, injectable } from 'inversify';
import { hasOnePerson } from '../../config/players.js';
import { printable } from '../../core/text.js';
import { describeFigure } from '../../hangman/figure.js';
import type { HangmanView } from '../../hangman/view.js';
import type { GameEvent } from '../../session/view.js';
import type { Wording } from '../../wording/wording.js';
import type { Question } from '../input.js';
import { flow, sideBySide, wholeRules, wrap } from '../layout.js';
import type { Canvas, Presenter } from '../presenter.js';
import { ShownWording } from '../shown-wording.js';
import { drawFigure } from './figure.js';
import { GALLOWS, ROPE_END } from './gallows.js';

const GAP = 3;

@injectable()
export class HangmanPresenter implements Presenter<HangmanView> {
  readonly game = 'hangman';

  constructor(@inject(ShownWording) private readonly wording: Wording) {}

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
        return [wording.say('wordWas', { secret: secret! })];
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
      ...(view.clue ? [wording.say('clueIs', { clue: view.clue })] : []),
      describeFigure(figure, wording),
    ];
  }

  refuseMove(_: HangmanView, reason: string): string {
    return reason;
  }

  draw(view: HangmanView, { columns, rows, paint }: Canvas): string[] {
    const { letters, tried, missed, missesLeft, missesAllowed, instructions, phase } = view;
    const { wording } = this;
    const width = Math.max(10, columns - GALLOWS[0]!.length - GAP - 2);
    const words = flow(
      spell(view).flatMap((word) => wrap(word, width)),
      width,
      '   ',
    );
    const marked = tried.map((letter) =>
      missed.includes(letter) ? paint.faint(letter) : paint.bold(letter),
    );
    const panel = [
      ...(phase === 'secret'
        ? []
        : [
            ...words.map((line) => paint.bold(line)),
            paint.faint(wording.say('letterCount', { count: letters })),
            ...(view.clue ? wrap(printable(view.clue), width).slice(0, 2) : []),
          ]),
      '',
      ...flow([wording.say('triedLabel'), ...marked], width),
      ...wrap(`${wording.say('missedLabel')} ${[...missed, ...view.wrongWords].join(' ')}`, width),
      `${wording.say('missesLeftLabel')} ${missesLeft}  ${'●'.repeat(missesLeft)}${'○'.repeat(missesAllowed - missesLeft)}`,
      '',
    ];
    panel.push(
      ...wholeRules(instructions, width, rows - 1 - panel.length).map((line) => paint.faint(line)),
    );
    return ['', ...sideBySide(drawScene(view), panel, GAP).map((line) => ` ${line}`)];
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

function drawScene({ figure }: HangmanView): string[] {
  const cells = GALLOWS.map((line) => [...line]);
  for (const [row, column, text] of drawFigure(figure)) {
    cells[ROPE_END.row + row]!.splice(ROPE_END.column + column, text.length, ...text);
  }
  return cells.map((line) => line.join(''));
}
