import { hasOnePerson } from '../../config/players.js';
import { range } from '../../core/lists.js';
import { capitalised } from '../../core/text.js';
import { describeRemaining, factsInNotes, hasGrid, hasTiles } from '../../mastermind/game/marks.js';
import type { BoardInfo, MastermindView, RowView } from '../../mastermind/game/view.js';
import { nounOf } from '../../parts/peg/peg.js';
import { isRetry } from '../../session/standing.js';
import type { GameEvent } from '../../session/view.js';
import type { Wording } from '../../wording/wording.js';
import type { Question } from '../input.js';
import type { Key } from '../keyboard.js';
import type { Canvas, Presenter } from '../presenter.js';
import { drawBoard } from './board.js';
import {
  describeLetters,
  describeNotes,
  describeReview,
  describeRow,
  describeSolution,
  spokenReply,
} from './in-words.js';
import { NotesCursor } from './notes-cursor.js';
import { ReviewCursor } from './review.js';
import type { RowComposer } from './row-composer.js';

const SCORING_HELP = {
  counts: 'scoreByCounts',
  positions: 'scoreByPositions',
  custom: 'scoreByText',
} as const;

export class MastermindPresenter implements Presenter<MastermindView> {
  private readonly cursor = new ReviewCursor();
  private readonly notesCursor = new NotesCursor();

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

  steer(key: Key, view: MastermindView): string | undefined {
    return this.cursor.take(key, view) ?? this.notesCursor.take(key, view);
  }

  isReviewing(view: MastermindView): boolean {
    return this.cursor.selectedIn(view) !== undefined;
  }

  keys(view: MastermindView): string[] {
    const { phase, review } = view;
    if (review)
      return [
        ...this.wording
          .say('keysReview')
          .split(' · ')
          .slice(0, isRetry(view) ? 1 : 2),
        '/back',
        '/share',
      ];
    const { wording } = this;
    if (view.solution) return [wording.say('keysSteps'), '/back'];
    if (phase === 'over') return ['/share'];
    if (this.notesCursor.cellIn(view)) return wording.say('keysNotes').split(' · ');
    const [first = '', ...rest] = wording.say('keysRow').split(' · ');
    return phase === 'guess'
      ? [first, ...(hasGrid(view.table) ? [wording.say('keyNotes')] : []), '/clue', ...rest]
      : [];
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
      example,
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
          return isToldByMarks(last!, table)
            ? []
            : [describeRow(last!, rows.length - 1, table, wording)];
        if (seats.breaker === 'computer')
          return [describeRow(last!, rows.length - 1, table, wording)];
        return last!.won ? [] : [spokenReply(last!, table)];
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
          ...(last && !hasBoard && !view.playedOn
            ? [wording.say(view.puzzle ? 'typeSolution' : 'typeReview')]
            : []),
        ];
      case 'reviewed':
        if (view.puzzle) return hasBoard ? [] : describeSolution(view, wording);
        return hasBoard
          ? []
          : [
              ...describeReview(view, wording),
              wording.say(isRetry(view) ? 'typeBack' : 'typeRetry'),
            ];
      case 'noted':
        return hasBoard ? [] : [describeNotes(view, wording)];
      case 'counted':
        return hasBoard ? [] : [describeRemaining(view.remaining!, wording)];
      default:
        return [];
    }
  }

  recap(view: MastermindView): string[] {
    const { rows, table, pending, secret, notes } = view;
    const { wording } = this;
    return [
      ...(rows.length === 0 ? [wording.say('noGuessesYet')] : []),
      ...rows.map((row, index) => describeRow(row, index, table, wording)),
      ...(rows.length > 0 && hasTiles(table) ? [describeLetters(view, wording)] : []),
      ...(pending ? [wording.say('toBeScored', { guess: pending.text })] : []),
      ...(view.puzzle || view.ending
        ? []
        : [`${wording.say('guessesLeft', { count: table.guesses - rows.length })}.`]),
      ...(secret ? [wording.say('secretIs', { secret: secret.text })] : []),
      ...(factsInNotes(notes).length > 0 ? [describeNotes(view, wording)] : []),
    ];
  }

  refuseMove({ phase, rows, table }: MastermindView, reason: string): string {
    const { wording } = this;
    if (phase === 'score')
      return rows.length > 0 ? `${reason}\n${wording.say('scoringCommands')}` : reason;
    return wording.say('invalidGuess', { reason, example: table.example });
  }

  draw(view: MastermindView, canvas: Canvas): void {
    const draft = this.composer.preview(canvas.typed ?? '', view);
    const cell = this.notesCursor.cellIn(view);
    const cursors = {
      draft: view.phase === 'guess' ? draft : undefined,
      selected: this.cursor.selectedIn(view),
      cell,
    };
    drawBoard(view, cursors, cell ? { ...canvas, typed: undefined } : canvas, this.wording);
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
    if (!hasBoard) lines.push(...rows.map((row, index) => describeRow(row, index, table, wording)));
    else if (round === 1 && phase === 'guess' && puzzle) lines.push(this.howToType(table));
    return lines;
  }

  private howToType({ example }: BoardInfo): string {
    return this.wording.say('howToType', { example });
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
