import { type Seats, hasOnePerson } from '../../config/players.js';
import type { Code, Row } from '../../parts/code.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import { wordOf } from '../../parts/rules.js';
import type { GameRound, RoundDescriber, RoundSummary, Transcript } from '../../session/edition.js';
import type { Names, SessionView } from '../../session/view.js';
import type { Catalogue } from '../../wording/catalogue.js';
import type { Parts } from '../parts.js';
import { describeBoardInfo } from './board-info.js';
import { allMarksOf } from './marks.js';
import { type BoardInfo, type MastermindView, NO_NOTES, type RowView, showCode } from './view.js';

const SQUARES = { exact: '🟩', partial: '🟨', none: '⬜' };

const MARK_WORDS = { exact: 'shareExact', partial: 'sharePartial', none: 'shareNone' } as const;

/** What the describer shows of a round, whether it is played or is a puzzle. */
export interface ShownRound extends GameRound {
  readonly seats: Seats;
  readonly rows: readonly Row[];
  readonly secret?: Code;
  view(): Partial<MastermindView>;
  /** In place of the usual words for a win or a loss. */
  verdict?(): string;
}

export class MastermindDescriber implements RoundDescriber<ShownRound, MastermindView> {
  /** The parts are asked for each row's words once, unless the language changes. */
  private worded?: { catalogue: Catalogue; table: BoardInfo; rows: WeakMap<Row, RowView> };

  constructor(private readonly parts: Parts) {}

  get table(): BoardInfo {
    return this.inLanguage().table;
  }

  view(session: SessionView, round: ShownRound | undefined): MastermindView {
    const isRevealed = round?.outcome !== undefined || this.parts.config.showSecret;
    const { table, rows } = this.inLanguage();
    const show = (row: Row): RowView => rows.get(row) ?? rows.set(row, this.showRow(row)).get(row)!;
    return {
      game: 'mastermind',
      table,
      rows: round?.rows.map(show) ?? [],
      misScored: [],
      notes: NO_NOTES,
      secret: isRevealed ? showCode(round?.secret, this.parts.line) : undefined,
      ...round?.view(),
      ...session,
    };
  }

  verdict(round: ShownRound, names: Names): string {
    if (round.verdict) return round.verdict();
    const { wording } = this.parts;
    const { rows, seats } = round;
    const won = rows.at(-1)!.won;
    const values = {
      number: String(rows.length),
      count: rows.length,
      secret: this.secretOf(round),
      name: names.breaker,
    };
    const isAgainstComputer = seats.breaker === 'human' && hasOnePerson(seats);
    // In a match, only the match is won or lost.
    if (isAgainstComputer && this.parts.config.players.alternate)
      return `${wording.say(won ? 'codeBroken' : 'codeHeld', values)} ${this.secretMessage(round)}`;
    if (isAgainstComputer) return wording.say(won ? 'win' : 'loss', values);
    const [broke, held] = hasOnePerson(seats)
      ? (['computerBroke', 'codeHeldComputer'] as const)
      : (['playerBroke', 'codeHeldPlayer'] as const);
    return `${wording.say(won ? broke : held, values)} ${this.secretMessage(round)}`.trim();
  }

  secretMessage(round: ShownRound): string {
    const secret = this.secretOf(round);
    return secret && this.parts.wording.say('secretWas', { secret });
  }

  meaning({ secret }: ShownRound): string | undefined {
    const { config, line, wording } = this.parts;
    const meaning = secret && config.listed?.clues.get(wordOf(secret, config));
    return meaning && wording.say('meaningIs', { word: line.format(secret), meaning });
  }

  /** In words it does not use `describe`, whose labels may be the names of colours. */
  summary({ rows }: ShownRound): RoundSummary {
    const { feedback, wording } = this.parts;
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
      score: `${rows.at(-1)?.won ? rows.length : 'X'}/${this.parts.config.guesses}`,
      symbols: spell((mark) => (typeof mark === 'string' ? SQUARES[mark] : '🟦'), ''),
      words: spell(
        (mark) => (typeof mark === 'string' ? wording.say(MARK_WORDS[mark]) : mark.label),
        ' ',
      ),
    };
  }

  transcript(round: ShownRound): Transcript {
    const rows = round.rows.map(({ guess, reply }) => ({
      guess: this.parts.line.format(guess),
      reply: this.parts.feedback.write(reply),
    }));
    return { secret: this.secretOf(round), rows };
  }

  private inLanguage(): NonNullable<MastermindDescriber['worded']> {
    const { catalogue } = this.parts.wording;
    if (this.worded?.catalogue !== catalogue)
      this.worded = { catalogue, table: describeBoardInfo(this.parts), rows: new WeakMap() };
    return this.worded;
  }

  /** Empty if it is not known. */
  private secretOf({ secret }: ShownRound): string {
    return secret ? this.parts.line.format(secret) : '';
  }

  private showRow({ guess, reply, won }: Row): RowView {
    const { feedback } = this.parts;
    return {
      code: guess,
      text: this.parts.line.format(guess),
      reply: feedback.describe(reply),
      marks: feedback.marks?.(reply),
      ...(feedback.extraMarks && { extraMarks: feedback.extraMarks(reply) }),
      won,
    };
  }
}
