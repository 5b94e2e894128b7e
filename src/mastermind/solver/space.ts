import { range } from '../../core/lists.js';
import { filtered, type Task } from '../../core/task.js';
import type { Row } from '../../parts/code.js';
import type { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { demandsOf, meets } from '../../parts/error-checker/hard-mode.js';
import { unpackMarks } from '../../parts/feedback/scoring.js';
import type { CodeList } from './code-list.js';
import type { Indices, Scorer } from './scorer.js';

/** What the searches may assume about the rules. Plain data, so that a worker can be sent it. */
export interface Board {
  readonly pegs: number;
  readonly colours: number;
  /** Whether the listed codes never repeat a colour. */
  readonly distinct: boolean;
  /** Which listed codes are legal guesses: all, those that fit the replies, those of hard mode, or ask the checker. */
  readonly guessing: 'free' | 'fitting' | 'hard' | 'custom';
  /** Whether the list is only a sample of the board's codes. */
  readonly sampled?: boolean;
  /** Whether the secrets come from a list, so that no colour or place is like another. */
  readonly listed?: boolean;
  readonly scoring: 'counts' | 'positions' | 'exact' | 'total' | 'custom';
  /** Whether swapping colours or places always turns a legal secret into a legal secret. */
  readonly evenSecrets: boolean;
  /** Whether every listed code is a legal secret. */
  readonly allSecret: boolean;
}

/** A point in a round: the rows so far, and the secrets that fit them. */
export interface Position {
  readonly rows: readonly Row[];
  readonly secrets: Indices;
}

/** Where a round stands. On a large board the space and position hold only a sample. */
export interface Situation {
  readonly space: Space;
  readonly position: Position;
  /** How many secrets fit. */
  readonly remaining: number;
  /** Whether `remaining` is an estimate. */
  readonly estimated: boolean;
}

/** The secrets that give one reply to a guess. */
export interface Part {
  readonly reply: number;
  readonly secrets: number[];
}

/** The codes of a board, with the means to score them and to tell which may be played. */
export class Space {
  readonly all: Indices;

  /** In hard mode, the legal guesses after a row that `after` has made. Each row only takes some away. */
  private readonly legalAfter = new WeakMap<Row, { guesses?: Indices }>();

  constructor(
    readonly board: Board,
    readonly codes: CodeList,
    readonly scorer: Scorer,
    readonly checker?: ErrorChecker,
  ) {
    this.all = range(codes.length);
  }

  /** The parts in order of reply. The guess itself, which would win, is in none of them. */
  split(guess: number, secrets: Indices): Part[] {
    const replies = this.scorer.replies(guess, secrets);
    const parts: Part[] = [];
    const byReply: (Part | undefined)[] = [];
    for (let at = 0; at < secrets.length; at++) {
      const secret = secrets[at]!;
      const reply = replies[at]!;
      if (secret === guess) continue;
      const part = byReply[reply];
      if (part) part.secrets.push(secret);
      else parts.push((byReply[reply] = { reply, secrets: [secret] }));
    }
    return parts.sort((a, b) => a.reply - b.reply);
  }

  after({ rows }: Position, guess: number, { reply, secrets }: Part): Position {
    const row = { guess: this.codes.at(guess), reply, won: false };
    if (this.board.guessing === 'hard') this.legalAfter.set(row, {});
    return { rows: [...rows, row], secrets };
  }

  /** Those of `guesses` that may be played at this position. */
  *legal(guesses: Indices, { rows, secrets }: Position): Task<Indices> {
    const { guessing, allSecret } = this.board;
    // A row that was played elsewhere may be missing from the list, and then the scorer cannot use it.
    const needsChecker =
      guessing === 'custom' ||
      (guessing === 'fitting' &&
        this.board.listed &&
        !rows.every(({ guess }) => this.codes.has(guess)));
    if (needsChecker) {
      return yield* filtered(guesses, (at) => !this.checker?.checkGuess(this.codes.at(at), rows));
    }
    if (guessing === 'free' || guesses === secrets) return guesses;
    if (guessing === 'hard')
      return guesses === this.all
        ? yield* this.allInHardMode(rows)
        : yield* this.meeting(rows, guesses);
    if (allSecret && guesses === this.all) return secrets;
    return rows.reduce((fitting, row) => {
      const played = this.codes.indexOf(row.guess);
      const replies = this.scorer.replies(played, fitting);
      return fitting.filter((guess, at) => replies[at] === row.reply && guess !== played);
    }, guesses);
  }

  private *allInHardMode(rows: readonly Row[]): Task<Indices> {
    const last = rows.at(-1);
    if (!last) return this.all;
    const known = this.legalAfter.get(last) ?? {};
    return (known.guesses ??= yield* this.meeting(
      [last],
      yield* this.allInHardMode(rows.slice(0, -1)),
    ));
  }

  private meeting(rows: readonly Row[], guesses: Indices): Task<Indices> {
    const demands = rows.flatMap(({ guess, reply }) =>
      demandsOf(guess, unpackMarks(reply, guess.length)),
    );
    return filtered(guesses, (at) => {
      const code = this.codes.at(at);
      return demands.every((demand) => meets(code, demand));
    });
  }
}
