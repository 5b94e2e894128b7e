import { inject, injectable } from 'inversify';
import { type Task, filtered } from '../core/task.js';
import { type Code, type Row, countCodes } from '../parts/code.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback, fits } from '../parts/feedback/feedback.js';
import { Peg } from '../parts/peg/peg.js';
import { Rules } from '../parts/rules.js';
import type { PhraseKey } from '../wording/keys.js';
import { Wording } from '../wording/wording.js';
import { describeBoard, scorerFor } from './board.js';
import { CodeList } from './code-list.js';
import { LargeBoard } from './large-board.js';
import { type Board, type Position, type Situation, Space } from './space.js';

export const MAX_CODES_LISTED = 1e6;
const MAX_CODES_SEARCHED = 1e8;

/** Finds the secrets that fit a history, under the injected Feedback and ErrorChecker. */
@injectable()
export class SecretFinder {
  readonly board: Board;
  /** How many codes the board has. */
  readonly size: number;
  private readonly largeBoard: LargeBoard;
  private listing?: { readonly space: Space; readonly start: Position };
  /** Spares a round from filtering by its early rows again on every move. */
  private readonly steps = new WeakMap<Row, { from: Position; to: Position }>();

  constructor(
    @inject(Rules) rules: Rules,
    @inject(Peg) peg: Peg,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.board = describeBoard(rules, peg, feedback, checker);
    this.size = countCodes(this.board.pegs, this.board.colours, this.board.distinct);
    this.largeBoard = new LargeBoard(this.board, rules.repeats !== true, feedback, checker);
  }

  /** Why some work cannot be done on this board, if it has more codes than `limit`. */
  tooLarge(work: PhraseKey, limit: number = this.reach()): string | undefined {
    const { size, wording } = this;
    if (size <= limit) return undefined;
    const power = Math.ceil(Math.log10(size)) - 1;
    return wording.say('tooLarge', {
      work: wording.say(work),
      size: size < 1e15 ? size : wording.say('overPower', { power }),
      limit,
    });
  }

  *locate(rows: readonly Row[]): Task<Situation> {
    if (this.size > MAX_CODES_LISTED) return yield* this.largeBoard.locate(rows);
    const { space, start } = (this.listing ??= yield* this.list());
    let position = start;
    for (const row of rows) position = yield* this.advance(space, position, row);
    return { space, position, remaining: position.secrets.length, estimated: false };
  }

  /** The lowest secret that fits, if any does. */
  *firstSecret(rows: readonly Row[]): Task<Code | undefined> {
    if (this.size > MAX_CODES_LISTED) return yield* this.largeBoard.firstSecret(rows);
    const { space, position } = yield* this.locate(rows);
    return position.secrets.length > 0 ? space.codes.at(position.secrets[0]!) : undefined;
  }

  /** Searching without a list relies on knowing how the parts work. */
  private reach(): number {
    const { scoring, guessing } = this.board;
    return scoring === 'custom' || guessing === 'custom' ? MAX_CODES_LISTED : MAX_CODES_SEARCHED;
  }

  private *list(): Task<{ space: Space; start: Position }> {
    const { board } = this;
    const codes = CodeList.all(board.pegs, board.colours, board.distinct);
    const space = new Space(board, codes, scorerFor(board, codes, this.feedback), this.checker);
    const secrets = board.allSecret
      ? space.all
      : yield* filtered(space.all, (index) => !this.checker.checkSecret(codes.at(index)));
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
