import { injectable } from 'inversify';
import { capitalised, counted } from '../../core/text.js';
import type { MastermindView, RowView, Table } from '../../game/mastermind/view.js';
import { fill } from '../../mastermind/messages.js';
import type { Canvas, Presenter } from '../presenter.js';
import { drawBoard } from './board.js';
import { describeReview } from './review.js';

@injectable()
export class MastermindPresenter implements Presenter<MastermindView> {
  readonly commands = 'help rules board hint undo review fix secret new giveup quit'.split(' ');

  welcome({ messages }: MastermindView): string {
    return messages.welcome;
  }

  rules({ table }: MastermindView): string[] {
    return [...table.instructions, legendOf(table), howToType(table)];
  }

  opening({ messages }: MastermindView): string[] {
    return [messages.start];
  }

  prompt({ phase, table, rows, names, seats, messages }: MastermindView): string {
    if (phase === 'score') return `Your reply (like ${table.example.reply}):`;
    if (phase === 'secret') {
      return seats.breaker === 'computer'
        ? 'Type your secret, or just press Enter to keep it in your head:'
        : `${names.maker}, type the secret (it stays hidden):`;
    }
    const { guesses, example } = table;
    return fill(messages.guessPrompt, {
      number: rows.length + 1,
      guesses,
      left: guesses - rows.length,
      example: example.guess,
    });
  }

  news(before: MastermindView, after: MastermindView, drawn: boolean): string[] {
    const { rows, pending, secret, ending, review, seats } = after;
    const isNewRound = after.round !== before.round;
    const lines: string[] = [];
    if (
      (isNewRound || before.phase === 'secret') &&
      after.phase !== 'secret' &&
      after.phase !== 'finished'
    ) {
      if (secret && !ending) lines.push(`Secret: ${secret.text}`);
      if (rows.length > 0)
        lines.push('The round goes on where you left it.', ...(drawn ? [] : rows.map(describeRow)));
      else if (seats.breaker === 'human') lines.push(after.messages.secretReady);
      if (drawn && after.round === 1 && after.phase === 'guess') lines.push(howToType(after.table));
    } else if (rows.length > before.rows.length && before.phase !== 'score') {
      const row = rows.at(-1)!;
      if (seats.breaker === 'computer')
        lines.push(...(drawn ? [] : [describeRow(row, rows.length - 1)]));
      else if (!row.won) lines.push(drawn ? describeRow(row, rows.length - 1) : row.reply);
    }
    if (pending && (pending.text !== before.pending?.text || rows.length !== before.rows.length)) {
      if (rows.length === 0) lines.push(SCORING_HELP[after.table.scoring]);
      lines.push(`The computer's guess ${rows.length + 1}: ${pending.text}`);
    }
    if (ending && (isNewRound || !before.ending)) {
      lines.push(
        ending.verdict,
        ...(rows.length > 0 ? ['Type /review to see how good each guess was.'] : []),
      );
    }
    if (review && review !== before.review) lines.push(...describeReview(review));
    return lines;
  }

  recap({ rows, table, pending, secret }: MastermindView): string[] {
    return [
      ...(rows.length > 0 ? rows.map(describeRow) : ['No guesses yet.']),
      ...(pending ? [`To be scored: ${pending.text}`] : []),
      `${counted(table.guesses - rows.length, 'guess', 'guesses')} left.`,
      ...(secret ? [`Secret: ${secret.text}`] : []),
    ];
  }

  refuseMove({ phase, rows, messages, table }: MastermindView, reason: string): string {
    if (phase === 'score') return rows.length > 0 ? `${reason}\n${COMMANDS_HELP}` : reason;
    return fill(messages.invalidGuess, { reason, example: table.example.guess });
  }

  draw(view: MastermindView, canvas: Canvas): string[] {
    return drawBoard(view, canvas);
  }
}

const COMMANDS_HELP = '/fix ROW REPLY corrects an earlier reply, and /secret CODE checks them all.';
const SCORING_HELP: Readonly<Record<Table['scoring'], string>> = {
  counts: `Score each guess with two numbers: pegs in the right place, then right pegs in the wrong place. ${COMMANDS_HELP}`,
  positions: `Score each peg with x (exact), o (partial) or . (neither). ${COMMANDS_HELP}`,
  custom: `Score each guess. ${COMMANDS_HELP}`,
};

function howToType({ example }: Table): string {
  return `Type a row like this: ${example.guess}`;
}

function describeRow({ text, reply }: RowView, index: number): string {
  return `Row ${index + 1}, ${text}: ${reply.replaceAll('\n', '. ')}`;
}

function legendOf({ noun, faces }: Table): string {
  const entries = faces.map(({ key, name, symbol }) =>
    key === name ? key : `${key} = ${name}${symbol && symbol !== name ? ` ${symbol}` : ''}`,
  );
  return `${capitalised(noun)}s: ${entries.join(', ')}`;
}
