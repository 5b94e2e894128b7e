import { injectable } from 'inversify';
import { counted, listed } from '../../core/text.js';
import type { HangmanView } from '../../game/hangman/view.js';
import { flow, sideBySide, wrap } from '../layout.js';
import type { Canvas, Presenter } from '../presenter.js';
import { drawFigure } from './figure.js';
import { GALLOWS, ROPE_END } from './gallows.js';

const GAP = 3;

@injectable()
export class HangmanPresenter implements Presenter<HangmanView> {
  readonly commands = 'help rules board hint custom new giveup quit'.split(' ');

  welcome(): string {
    return 'Welcome to Hangman!';
  }

  rules({ instructions }: HangmanView): string[] {
    return [...instructions];
  }

  opening(): string[] {
    return [];
  }

  prompt({ phase }: HangmanView): string {
    return phase === 'secret' ? 'Type the word (it stays hidden):' : 'Your letter:';
  }

  news(before: HangmanView, after: HangmanView, drawn: boolean): string[] {
    const { tried, missed, secret, ending, phase } = after;
    const isNewRound = after.round !== before.round;
    const starts =
      (isNewRound || before.phase === 'secret') && phase !== 'secret' && phase !== 'finished';
    const letter = !starts && tried.length > before.tried.length ? tried.at(-1) : undefined;
    const lines: string[] = [];
    if (starts && tried.length > 0) lines.push('The round goes on where you left it.');
    if (starts && secret && !ending) lines.push(`Secret: ${secret}`);
    if (letter) {
      const who = after.seats.breaker === 'computer' ? `The computer tries ${letter}. ` : '';
      lines.push(
        who + (missed.includes(letter) ? `There is no ${letter}.` : `Yes, ${letter} is in it.`),
      );
    }
    if ((starts || letter) && !drawn) lines.push(...this.recap(after));
    if (ending && (isNewRound || !before.ending)) lines.push(ending.verdict);
    if (secret && phase === 'over' && before.phase !== 'over')
      lines.push(`The word was ${secret}.`);
    return lines;
  }

  recap(view: HangmanView): string[] {
    const { letters, tried, missesLeft, figure } = view;
    if (view.phase === 'secret') return ['The word is not set yet.'];
    return [
      `Word (${counted(letters, 'letter')}): ${spell(view).join('   ')}`,
      `Tried: ${tried.join(' ') || 'none'}. Misses left: ${missesLeft}.`,
      figure.length > 0
        ? `The figure on the gallows has its ${listed(figure)}.`
        : 'The gallows is empty.',
    ];
  }

  refuseMove(_: HangmanView, reason: string): string {
    return reason;
  }

  draw(view: HangmanView, { columns, paint }: Canvas): string[] {
    const { letters, tried, missed, missesLeft, missesAllowed, instructions, phase } = view;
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
        : [...words.map((line) => paint.bold(line)), paint.faint(counted(letters, 'letter'))]),
      '',
      ...flow(['Tried: ', ...marked], width),
      ...wrap(`Missed: ${missed.join(' ')}`, width),
      `Misses left: ${missesLeft}  ${'●'.repeat(missesLeft)}${'○'.repeat(missesAllowed - missesLeft)}`,
      '',
      ...instructions.flatMap((line) => wrap(line, width)).map((line) => paint.faint(line)),
    ];
    return ['', ...sideBySide(drawScene(view), panel, GAP).map((line) => ` ${line}`)];
  }
}

/** Each word with its letters spaced out, and blanks for those not found. */
function spell({ pattern }: HangmanView): string[] {
  const words = pattern
    .map((shown) => shown ?? '_')
    .join('')
    .split(' ');
  return words.map((word) => [...word].join(' '));
}

function drawScene({ figure }: HangmanView): string[] {
  const cells = GALLOWS.map((line) => [...line]);
  for (const [row, column, text] of drawFigure(figure)) {
    cells[ROPE_END.row + row]!.splice(ROPE_END.column + column, text.length, ...text);
  }
  return cells.map((line) => line.join(''));
}
