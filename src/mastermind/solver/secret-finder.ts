import { range } from '../../core/lists.js';
import { type Task, filtered } from '../../core/task.js';
import { type Code, type Row, countCodes, repeatedColour } from '../../parts/code.js';
import { unchecked } from '../../parts/contracts.js';
import type { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { type Feedback, fits } from '../../parts/feedback/feedback.js';
import type { Peg } from '../../parts/peg/peg.js';
import type { Rules } from '../../parts/rules.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import { describeBoard, scorerFor } from './board.js';
import { CodeList } from './code-list.js';
import { LargeBoard } from './large-board.js';
import { type Board, type Position, type Situation, Space } from './space.js';

export const MAX_CODES_LISTED = 1e6;
const MAX_CODES_SEARCHED = 1e8;

/** Whose codes count as secrets. In a game that is played elsewhere, any legal guess may be one. */
export type Among = 'secrets' | 'guesses';

/** Finds the secrets that fit a history, under the injected Feedback and ErrorChecker. */
export class SecretFinder {
  readonly board: Board;
  /** Without the check of its results, if it is a built-in. */
  readonly feedback: Feedback;
  private readonly checker: ErrorChecker;
  /** How many codes may be played, and how many of them at most can be the secret. */
  readonly size: number;
  readonly secretCount: number;
  /** The codes that may be played, where lists say so. */
  private readonly playable?: CodeList;
  private readonly largeBoards: Readonly<Record<Among | 'anything', LargeBoard>>;
  private readonly listings: Partial<Record<Among, { space: Space; start: Position }>> = {};
  /** Spares a round from filtering by its early rows again on every move. */
  private readonly steps = new WeakMap<Row, { from: Position; to: Position }>();

  constructor(
    rules: Rules,
    peg: Peg,
    feedback: Feedback,
    checker: ErrorChecker,
    private readonly wording: Wording,
  ) {
    this.board = describeBoard(rules, peg, feedback, checker);
    // A built-in's results need no check, and it is asked millions of times.
    if (this.board.scoring !== 'custom') feedback = unchecked(feedback);
    if (this.board.guessing !== 'custom') checker = unchecked(checker);
    [this.feedback, this.checker] = [feedback, checker];
    const { pegs, colours, distinct } = this.board;
    const { secrets, guesses } = rules.listed ?? {};
    const isPlayable = (code: Code): boolean => !distinct || repeatedColour(code) === undefined;
    this.playable = guesses && CodeList.of(pegs, [...secrets!, ...guesses].filter(isPlayable));
    this.size = this.playable?.length ?? countCodes(pegs, colours, distinct);
    this.secretCount = secrets?.length ?? this.size;
    const { board } = this;
    this.largeBoards = {
      secrets: new LargeBoard(
        board,
        rules.repeats !== true,
        feedback,
        checker,
        (code) => this.isAmong('secrets', code),
        secrets,
      ),
      guesses: new LargeBoard(board, distinct, feedback, checker, (code) =>
        this.isAmong('guesses', code),
      ),
      anything: new LargeBoard(board, false, feedback, checker, () => true),
    };
  }

  /** Why some work cannot be done on this board, if it has more codes than `limit`. */
  tooLarge(
    work: PhraseKey,
    limit: number = this.reach(),
    size: number = this.size,
  ): string | undefined {
    const { wording } = this;
    if (size <= limit) return undefined;
    const power = Math.ceil(Math.log10(size)) - 1;
    return wording.say('tooLarge', {
      work: wording.say(work),
      size: size < 1e15 ? size : wording.say('overPower', { power }),
      limit,
    });
  }

  *locate(rows: readonly Row[], among: Among = 'secrets'): Task<Situation> {
    if (this.size > MAX_CODES_LISTED) return yield* this.largeBoards[among].locate(rows);
    const { space, start } = (this.listings[among] ??= yield* this.list(among));
    let position = start;
    for (const row of rows) position = yield* this.advance(space, position, row);
    return { space, position, remaining: position.secrets.length, estimated: false };
  }

  /** The lowest secret that fits, if any does. */
  *firstSecret(rows: readonly Row[]): Task<Code | undefined> {
    if (this.size > MAX_CODES_LISTED) return yield* this.largeBoards.secrets.firstSecret(rows);
    const { space, position } = yield* this.locate(rows);
    return position.secrets.length > 0 ? space.codes.at(position.secrets[0]!) : undefined;
  }

  /** The lowest row of pegs that fits, whether or not the rules allow it. Only if `canSearch`. */
  firstCode(rows: readonly Row[]): Task<Code | undefined> {
    return this.largeBoards.anything.firstSecret(rows);
  }

  /** Whether codes can be found without a list of them, which relies on knowing how replies work. */
  get canSearch(): boolean {
    const { scoring, pegs, colours } = this.board;
    return (
      (scoring === 'counts' || scoring === 'positions') && colours ** pegs <= MAX_CODES_SEARCHED
    );
  }

  private reach(): number {
    const { scoring, guessing, listed } = this.board;
    if (listed) return Infinity;
    const isKnown = guessing !== 'custom' && (scoring === 'counts' || scoring === 'positions');
    return isKnown ? MAX_CODES_SEARCHED : MAX_CODES_LISTED;
  }

  private isAmong(among: Among, code: Code): boolean {
    return !(among === 'secrets'
      ? this.checker.checkSecret(code)
      : this.checker.checkGuess(code, []));
  }

  private *list(among: Among): Task<{ space: Space; start: Position }> {
    const { board } = this;
    const codes = this.playable ?? CodeList.all(board.pegs, board.colours, board.distinct);
    const all = range(codes.length);
    const secrets = board.allSecret
      ? all
      : yield* filtered(all, (index) => this.isAmong(among, codes.at(index)));
    const space = new Space(
      board,
      codes,
      scorerFor(board, codes, secrets, this.feedback),
      this.checker,
    );
    return { space, start: { rows: [], secrets } };
  }

  private *advance({ codes }: Space, from: Position, row: Row): Task<Position> {
    const known = this.steps.get(row);
    if (known?.from === from) return known.to;
    const secrets = yield* filtered(from.secrets, (at) => fits(this.feedback, codes.at(at), row));
    const to = { rows: [...from.rows, row], secrets };
    this.steps.set(row, { from, to });
    return to;
  }
}
