import { hasOnePerson } from '../../config/players.js';
import { range } from '../../core/lists.js';
import { capitalised } from '../../core/text.js';
import { describeRemaining } from '../../mastermind/game/marks.js';
import type { BoardInfo, MastermindView, RowView } from '../../mastermind/game/view.js';
import { VERDICT_NAMES, describeFigures } from '../../mastermind/review/wording.js';
import { nounOf } from '../../parts/peg/peg.js';
import { isRetry } from '../../session/standing.js';
import type { GameEvent } from '../../session/view.js';
import type { Wording } from '../../wording/wording.js';
import type { Question } from '../input.js';
import type { Canvas, Presenter } from '../presenter.js';
import { BoardDrawing } from './board.js';
import { summariseReview } from './review.js';
import type { RowComposer } from './row-composer.js';

const SCORING_HELP = {
  counts: 'scoreByCounts',
  positions: 'scoreByPositions',
  custom: 'scoreByText',
} as const;

export class MastermindPresenter implements Presenter<MastermindView> {
  constructor(
    readonly composer: RowComposer,
    private readonly wording: Wording,
  ) {}

  welcome(): string {
    return this.wording.say('welcome');
  }

  rules({ table }: MastermindView): string[] {
    return [...table.instructions, this.legendOf(table), this.howToType(table)];
  }

  opening(): string[] {
    return [this.wording.say('start')];
  }

  seats(maker: string, breaker: string): string {
    return this.wording.say('mastermindSeats', { maker, breaker });
  }

  question(view: MastermindView): Question {
    const { phase, table } = view;
    const { pegs } = table;
    const replies = range(pegs + 1).flatMap((exact) =>
      range(pegs + 1 - exact).map((partial) => `${exact},${partial}`),
    );
    const choices = phase === 'score' && view.replyForm!.shape === 'counts' ? replies : [];
    return { prompt: this.prompt(view), isMove: phase === 'guess', choices };
  }

  keys({ phase }: MastermindView): string[] {
    if (phase === 'over') return ['/review', '/share'];
    return phase === 'guess' ? this.wording.say('keysRow').split(' · ') : [];
  }

  private prompt({
    phase,
    table: { guesses, example },
    rows,
    names,
    seats,
    puzzle,
    replyForm,
  }: MastermindView): string {
    const { wording } = this;
    if (puzzle) return wording.say('answerPrompt');
    if (phase === 'score') return wording.say('replyPrompt', { example: replyForm!.example });
    if (phase === 'secret')
      return wording.say(seats.breaker === 'computer' ? 'secretPromptAlone' : 'secretPrompt', {
        name: names.maker,
      });
    const prompt = wording.say('guessPrompt', {
      number: String(rows.length + 1),
      guesses: String(guesses),
      left: String(guesses - rows.length),
      example: example,
    });
    return hasOnePerson(seats) ? prompt : wording.say('promptFor', { name: names.breaker, prompt });
  }

  tell(event: GameEvent, view: MastermindView, hasBoard: boolean): string[] {
    const { wording } = this;
    const { rows, pending, ending, table, seats } = view;
    const last = rows.at(-1);
    switch (event) {
      case 'started':
      case 'resumed':
        return this.introduce(view, hasBoard);
      case 'guessed':
        if (hasBoard)
          return isToldByMarks(last!, table) ? [] : [this.describeRow(last!, rows.length - 1)];
        if (seats.breaker === 'computer') return [this.describeRow(last!, rows.length - 1)];
        return last!.won ? [] : [last!.reply];
      case 'proposed':
        return [
          ...(last
            ? []
            : [
                `${wording.say(SCORING_HELP[view.replyForm!.shape])} ${wording.say('scoringCommands')}`,
              ]),
          wording.say('computerGuess', { number: rows.length + 1, guess: pending!.text }),
        ];
      case 'ended':
        return [
          ending!.verdict,
          ...(last && !hasBoard && !view.puzzle && !view.playedOn
            ? [wording.say('typeReview')]
            : []),
        ];
      case 'reviewed':
        return [
          ...(hasBoard ? [] : this.describeRows(view)),
          summariseReview(view.review!, wording),
          `${wording.say(isRetry(view) ? 'typeBack' : 'typeRetry')} ${wording.say('typeBoardForFigures')}`,
        ];
      case 'noted':
        return hasBoard ? [] : [this.describeNotes(view)];
      case 'counted':
        return hasBoard ? [] : [describeRemaining(view.remaining!, wording)];
      default:
        return [];
    }
  }

  recap(view: MastermindView): string[] {
    const { rows, table, pending, secret, notes, review } = view;
    const { wording } = this;
    return [
      ...(rows.length === 0 ? [wording.say('noGuessesYet')] : []),
      ...this.describeRows(view).flatMap((line, index) =>
        review ? [line, `  ${describeFigures(review[index]!, wording)}`] : line,
      ),
      ...(pending ? [wording.say('toBeScored', { guess: pending.text })] : []),
      ...(view.puzzle || view.ending
        ? []
        : [`${wording.say('guessesLeft', { count: table.guesses - rows.length })}.`]),
      ...(secret ? [wording.say('secretIs', { secret: secret.text })] : []),
      ...(notes.crossed.length + notes.certain.length > 0 ? [this.describeNotes(view)] : []),
      ...(review ? [summariseReview(review, wording), wording.say('reviewKey')] : []),
    ];
  }

  refuseMove({ phase, rows, table }: MastermindView, reason: string): string {
    const { wording } = this;
    if (phase === 'score')
      return rows.length > 0 ? `${reason}\n${wording.say('scoringCommands')}` : reason;
    return wording.say('invalidGuess', { reason, example: table.example });
  }

  draw(view: MastermindView, canvas: Canvas): void {
    const { table, phase } = view;
    const draft = this.composer.preview(canvas.typed ?? '', view);
    const drawing = new BoardDrawing(
      view,
      phase === 'guess' ? draft : undefined,
      canvas,
      this.wording,
    );
    drawing.draw([...table.instructions, this.howToType(table)]);
  }

  private describeNotes({ notes, table }: MastermindView): string {
    const { wording } = this;
    const named = (colours: readonly number[]): string =>
      wording.list(colours.map((colour) => table.faces[colour]!.name)) || wording.say('noneTried');
    return wording.say('notes', { crossed: named(notes.crossed), certain: named(notes.certain) });
  }

  private introduce(
    { rows, secret, ending, seats, round, phase, table, puzzle, isPractice }: MastermindView,
    hasBoard: boolean,
  ): string[] {
    const { wording } = this;
    const lines = secret && !ending ? [wording.say('secretIs', { secret: secret.text })] : [];
    if (puzzle) lines.push(wording.say('puzzleGoal'));
    else if (rows.length > 0 && !isPractice) lines.push(wording.say('roundGoesOn'));
    else if (seats.breaker === 'human' && !isPractice && !(hasBoard && round === 1))
      lines.push(wording.say('secretReady'));
    if (!hasBoard) lines.push(...rows.map((row, index) => this.describeRow(row, index)));
    else if (round === 1 && phase === 'guess' && puzzle) lines.push(this.howToType(table));
    return lines;
  }

  private howToType({ example }: BoardInfo): string {
    return this.wording.say('howToType', { example: example });
  }

  private describeRows({ rows, review }: MastermindView): string[] {
    return rows.map((row, index) => {
      const verdict = review ? ` (${this.wording.say(VERDICT_NAMES[review[index]!.verdict])})` : '';
      return this.describeRow(row, index) + verdict;
    });
  }

  private describeRow({ text, reply }: RowView, index: number): string {
    return this.wording.say('rowAndReply', {
      row: index + 1,
      guess: text,
      reply: reply.replaceAll('\n', '. '),
    });
  }

  private legendOf(table: BoardInfo): string {
    const entries = table.faces.map(({ key, name, symbol }) =>
      key === name ? key : `${key} = ${name}${symbol && symbol !== name ? ` ${symbol}` : ''}`,
    );
    return capitalised(
      this.wording.say('legend', { ...nounOf(table, this.wording), entries: entries.join(', ') }),
    );
  }
}

/** If not, the reply has words of its own, for which there may be no room beside the row. */
function isToldByMarks({ marks, reply }: RowView, { feedbackLabels }: BoardInfo): boolean {
  return (
    marks !== undefined && Object.values(feedbackLabels).some((label) => reply.includes(label))
  );
}
