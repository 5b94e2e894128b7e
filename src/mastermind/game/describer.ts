import { inject, injectable } from 'inversify';
import { Config } from '../../config/config.js';
import { hasOnePerson } from '../../config/players.js';
import type { Row } from '../../parts/code.js';
import { type ExtraMark, Feedback } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import { Line } from '../../parts/line/line.js';
import type { RoundDescriber, RoundSummary, Transcript } from '../../session/game-round.js';
import type { Names, SessionView } from '../../session/view.js';
import { Wording } from '../../wording/wording.js';
import { allMarksOf } from './marks.js';
import type { ShownRound } from './shown-round.js';
import { TableMaker } from './table.js';
import { type MastermindView, NO_NOTES, type RowView, showCode } from './view.js';

const SQUARES = { exact: '🟩', partial: '🟨', none: '⬜' };

const MARK_WORDS = { exact: 'shareExact', partial: 'sharePartial', none: 'shareNone' } as const;

@injectable()
export class MastermindDescriber implements RoundDescriber<ShownRound, MastermindView> {
  constructor(
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(TableMaker) private readonly tableMaker: TableMaker,
    @inject(Config) private readonly config: Pick<Config, 'showSecret' | 'guesses'>,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  view(session: SessionView, round: ShownRound | undefined): MastermindView {
    const isRevealed = round?.outcome !== undefined || this.config.showSecret;
    return {
      game: 'mastermind',
      table: this.tableMaker.table,
      rows: round?.rows.map((row) => this.showRow(row)) ?? [],
      misScored: [],
      notes: NO_NOTES,
      secret: isRevealed ? showCode(round?.secret, this.line) : undefined,
      ...round?.view(),
      ...session,
    };
  }

  verdict(round: ShownRound, names: Names): string {
    if (round.verdict) return round.verdict();
    const { wording } = this;
    const { rows, seats } = round;
    const won = rows.at(-1)!.won;
    const values = {
      number: String(rows.length),
      count: rows.length,
      secret: this.secretOf(round),
      name: names.breaker,
    };
    if (seats.breaker === 'human' && hasOnePerson(seats))
      return wording.say(won ? 'win' : 'loss', values);
    const [broke, held] = hasOnePerson(seats)
      ? (['computerBroke', 'codeHeldComputer'] as const)
      : (['playerBroke', 'codeHeldPlayer'] as const);
    return `${wording.say(won ? broke : held, values)} ${this.secretMessage(round)}`.trim();
  }

  secretMessage(round: ShownRound): string {
    const secret = this.secretOf(round);
    return secret && this.wording.say('secretWas', { secret });
  }

  /** In words it does not use `describe`, whose labels may be the names of colours. */
  summary({ rows }: ShownRound): RoundSummary {
    const { feedback, wording } = this;
    const spell = (name: (mark: Mark | ExtraMark) => string, gap: string): string =>
      rows
        .map(({ reply }) => {
          const [marks, extraMarks] = [feedback.marks?.(reply), feedback.extraMarks?.(reply)];
          return marks
            ? allMarksOf({ marks, extraMarks }).map(name).join(gap)
            : feedback.write(reply);
        })
        .join('\n');
    return {
      score: `${rows.at(-1)?.won ? rows.length : 'X'}/${this.config.guesses}`,
      symbols: spell((mark) => (typeof mark === 'string' ? SQUARES[mark] : '🟦'), ''),
      words: spell(
        (mark) => (typeof mark === 'string' ? wording.say(MARK_WORDS[mark]) : mark.label),
        ' ',
      ),
    };
  }

  transcript(round: ShownRound): Transcript {
    const rows = round.rows.map(({ guess, reply }) => ({
      guess: this.line.format(guess),
      reply: this.feedback.write(reply),
    }));
    return { secret: this.secretOf(round), rows };
  }

  /** Empty if it is not known. */
  private secretOf({ secret }: ShownRound): string {
    return secret ? this.line.format(secret) : '';
  }

  private showRow({ guess, reply, won }: Row): RowView {
    const { feedback } = this;
    return {
      code: guess,
      text: this.line.format(guess),
      reply: feedback.describe(reply),
      marks: feedback.marks?.(reply),
      ...(feedback.extraMarks && { extraMarks: feedback.extraMarks(reply) }),
      won,
    };
  }
}
