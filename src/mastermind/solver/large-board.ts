import { range } from '../../core/lists.js';
import { type Task, filtered } from '../../core/task.js';
import { type Code, type Row, countCodes, drawCode } from '../../parts/code.js';
import type { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { type Feedback, fits } from '../../parts/feedback/feedback.js';
import { scorerFor } from './board.js';
import { CodeList } from './code-list.js';
import { enumerate } from './enumerate.js';
import { sampleOf, solverRandom } from './sampling.js';
import { type Board, type Situation, Space } from './space.js';

const SAMPLE_SIZE = 1_500;
/** If a secret that fits takes more draws than this, there are few enough to find them all. */
const MAX_DRAWS_PER_HIT = 250;
/** Bad luck that is forgiven before the drawing is given up, in hits. */
const GRACE = 30;

interface Found {
  readonly secrets: readonly Code[];
  readonly remaining: number;
  readonly estimated: boolean;
}

/** Stands in for the list of codes where there are too many, with a sample for each position. */
export class LargeBoard {
  private readonly secretShapes: Board;

  constructor(
    private readonly board: Board,
    distinctSecrets: boolean,
    private readonly feedback: Feedback,
    private readonly checker: ErrorChecker,
    private readonly isSecret: (code: Code) => boolean,
    private readonly listed?: readonly Code[],
  ) {
    this.secretShapes = { ...board, distinct: distinctSecrets };
  }

  *locate(rows: readonly Row[]): Task<Situation> {
    if (this.listed) {
      const secrets = yield* filtered(this.listed, (code) => this.isPossible(code, rows));
      return this.situationOf(rows, { secrets, remaining: secrets.length, estimated: false });
    }
    return this.situationOf(rows, (yield* this.estimate(rows)) ?? (yield* this.findAll(rows)));
  }

  *firstSecret(rows: readonly Row[]): Task<Code | undefined> {
    if (this.listed) return this.listed.find((code) => this.isPossible(code, rows));
    let first: Code | undefined;
    yield* enumerate(this.secretShapes, rows, (code) => {
      if (this.isPossible(code, rows)) first = [...code];
      return !first;
    });
    return first;
  }

  private isPossible(code: Code, rows: readonly Row[]): boolean {
    return rows.every((row) => fits(this.feedback, code, row)) && this.isSecret(code);
  }

  /** Draws codes at random: the share that fits tells how many there are. */
  private *estimate(rows: readonly Row[]): Task<Found | undefined> {
    const { pegs, colours, distinct, evenSecrets } = this.secretShapes;
    const random = solverRandom('secrets');
    const secrets: Code[] = [];
    let draws = 0;
    for (; secrets.length < SAMPLE_SIZE; draws++) {
      if (draws > MAX_DRAWS_PER_HIT * (secrets.length + GRACE)) return undefined;
      const code = drawCode(random, pegs, colours, distinct);
      if (this.isPossible(code, rows)) secrets.push(code);
      if (draws % 1024 === 0) yield;
    }
    const remaining = Math.round((countCodes(pegs, colours, distinct) * SAMPLE_SIZE) / draws);
    const estimated = rows.length > 0 || !evenSecrets;
    return { secrets: [(yield* this.firstSecret(rows))!, ...secrets], remaining, estimated };
  }

  private *findAll(rows: readonly Row[]): Task<Found> {
    const found: Code[] = [];
    yield* enumerate(this.secretShapes, rows, (code) => {
      if (this.isPossible(code, rows)) found.push([...code]);
      return true;
    });
    const secrets = [...found.slice(0, 1), ...sampleOf(found, SAMPLE_SIZE)];
    return { secrets, remaining: found.length, estimated: false };
  }

  /** A small space of its own: the secrets found, and some other legal guesses. */
  private situationOf(rows: readonly Row[], { secrets, ...count }: Found): Situation {
    const { pegs, colours, distinct } = this.board;
    const random = solverRandom('guesses');
    const others = range(SAMPLE_SIZE)
      .map(() => drawCode(random, pegs, colours, distinct))
      .filter((code) => !this.checker.checkGuess(code, rows));
    const codes = CodeList.of(pegs, [...secrets, ...others]);
    const indices = range(codes.length).filter((index) => this.isPossible(codes.at(index), rows));
    const scorer = scorerFor(this.board, codes, indices, this.feedback);
    const space = new Space({ ...this.board, guessing: 'free', sampled: true }, codes, scorer);
    return { space, position: { rows, secrets: indices }, ...count };
  }
}
