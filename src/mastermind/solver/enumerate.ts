// Finds the secrets that fit some rows on a board too large to list, by building codes peg by peg.
// A further peg can only add to a row's exact pegs and matches, and at most one to each, so a
// prefix is dropped as soon as either count is too high or can no longer get high enough.
import { range, repeated } from '../../core/lists.js';
import type { Task } from '../../core/task.js';
import type { Code, Row } from '../../parts/code.js';
import { type Mark, unpackCounts, unpackMarks } from '../../parts/feedback/scoring.js';
import type { Board } from './space.js';

/** What is left of a row's demands, given the pegs placed so far. */
interface Clue {
  readonly guess: Code;
  readonly marks?: readonly Mark[];
  /** For each colour, how many pegs of it can match. */
  readonly matchable: readonly number[];
  exact: number;
  matches: number;
}

/** The last pegs are searched without a pause, up to about this many codes. */
const CODES_PER_STEP = 50_000;

/** Calls `visit` on each code that may fit, lowest first, until it returns false. */
export function* enumerate(
  board: Board,
  rows: readonly Row[],
  visit: (code: Code) => boolean,
): Task<void> {
  const { pegs, colours } = board;
  const clues = rows.map((row) => clueOf(row, board));
  const most = range(colours).map((colour) => mostOf(colour, clues, board));
  const code = repeated(0, pegs);
  const used = repeated(0, colours);

  function allows(place: number, colour: number): boolean {
    if (used[colour]! >= most[colour]!) return false;
    const left = pegs - place - 1;
    for (const clue of clues) {
      const hit = clue.guess[place] === colour;
      if (clue.marks && hit !== (clue.marks[place] === 'exact')) return false;
      const exact = clue.exact - Number(hit);
      const matches = clue.matches - Number(used[colour]! < clue.matchable[colour]!);
      if (exact < 0 || exact > left || matches < 0 || matches > left) return false;
    }
    return true;
  }

  /** Puts a peg down (`step` 1) or takes it up again (`step` −1). */
  function move(place: number, colour: number, step: 1 | -1): void {
    const before = step > 0 ? used[colour]!++ : --used[colour]!;
    code[place] = colour;
    for (const clue of clues) {
      if (clue.guess[place] === colour) clue.exact -= step;
      if (before < clue.matchable[colour]!) clue.matches -= step;
    }
  }

  function finish(place: number): boolean {
    if (place === pegs) return visit(code);
    for (let colour = 0; colour < colours; colour++) {
      if (!allows(place, colour)) continue;
      move(place, colour, 1);
      if (!finish(place + 1)) return false;
      move(place, colour, -1);
    }
    return true;
  }

  function* begin(place: number): Task<boolean> {
    yield;
    if (colours ** (pegs - place) <= CODES_PER_STEP) return finish(place);
    for (let colour = 0; colour < colours; colour++) {
      if (!allows(place, colour)) continue;
      move(place, colour, 1);
      if (!(yield* begin(place + 1))) return false;
      move(place, colour, -1);
    }
    return true;
  }

  yield* begin(0);
}

function clueOf({ guess, reply }: Row, { pegs, colours, scoring }: Board): Clue {
  if (scoring === 'counts') {
    const { exact, partial } = unpackCounts(reply, pegs);
    return { guess, matchable: tally(guess, colours), exact, matches: exact + partial };
  }
  const marks = unpackMarks(reply, pegs);
  const marked = guess.filter((_, place) => marks[place] !== 'none');
  const exact = marks.filter((mark) => mark === 'exact').length;
  return { guess, marks, matchable: tally(marked, colours), exact, matches: marked.length };
}

function tally(pegs: Code, colours: number): number[] {
  return range(colours).map((colour) => pegs.filter((peg) => peg === colour).length);
}

/** An unmarked peg in a positional reply means that the secret has no more of that colour. */
function mostOf(colour: number, clues: readonly Clue[], { pegs, distinct }: Board): number {
  const limits = clues
    .filter(({ guess, marks }) =>
      marks?.some((mark, at) => mark === 'none' && guess[at] === colour),
    )
    .map(({ matchable }) => matchable[colour]!);
  return Math.min(distinct ? 1 : pegs, ...limits);
}
