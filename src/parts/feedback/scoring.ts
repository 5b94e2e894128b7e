import { repeated } from '../../core/lists.js';
import type { Code } from '../code.js';

export type Mark = 'exact' | 'partial' | 'none';
export const MARKS_BEST_FIRST: readonly Mark[] = ['exact', 'partial', 'none'];
/** By their digit in a positional reply. */
const MARKS: readonly Mark[] = MARKS_BEST_FIRST.toReversed();

export interface Counts {
  readonly exact: number;
  readonly partial: number;
}

export function countCorrectPositions(secret: Code, guess: Code): number {
  let count = 0;
  for (let place = 0; place < secret.length; place++) if (secret[place] === guess[place]) count++;
  return count;
}

/** The bit of the first peg of that colour which no guessed peg has claimed, or 0. */
function unclaimed(secret: Code, colour: number, claimed: number): number {
  for (let place = 0; place < secret.length; place++) {
    if (secret[place] === colour && !(claimed & (1 << place))) return 1 << place;
  }
  return 0;
}

/** Right colours in any place. Each peg of the secret answers for one guessed peg at most. */
export function countCorrectColours(secret: Code, guess: Code): number {
  let claimed = 0;
  let count = 0;
  for (const colour of guess) {
    const match = unclaimed(secret, colour, claimed);
    claimed |= match;
    if (match) count++;
  }
  return count;
}

export function packCounts({ exact, partial }: Counts, pegs: number): number {
  return exact * (pegs + 1) + partial;
}

export function unpackCounts(reply: number, pegs: number): Counts {
  return { exact: Math.floor(reply / (pegs + 1)), partial: reply % (pegs + 1) };
}

/** The classic reply: how many pegs are exact and how many partial, but not which. */
export function scoreByCounts(secret: Code, guess: Code): number {
  const exact = countCorrectPositions(secret, guess);
  return packCounts({ exact, partial: countCorrectColours(secret, guess) - exact }, secret.length);
}

/** A mark for each peg, as digits in base 3. Exact pegs claim first, then others from the left. */
export function scoreByPosition(secret: Code, guess: Code): number {
  let claimed = 0;
  for (let place = 0; place < guess.length; place++) {
    if (secret[place] === guess[place]) claimed |= 1 << place;
  }
  let reply = 0;
  for (let place = 0; place < guess.length; place++) {
    const exact = secret[place] === guess[place];
    const match = exact ? 0 : unclaimed(secret, guess[place]!, claimed);
    claimed |= match;
    reply = reply * 3 + (exact ? 2 : match ? 1 : 0);
  }
  return reply;
}

export function packMarks(marks: readonly Mark[]): number {
  return marks.reduce((reply, mark) => reply * 3 + MARKS.indexOf(mark), 0);
}

export function unpackMarks(reply: number, pegs: number): Mark[] {
  return [...reply.toString(3).padStart(pegs, '0')].map((digit) => MARKS[Number(digit)]!);
}

/** Exact marks first, so that their order gives nothing away. */
export function sortedMarks({ exact, partial }: Counts, pegs: number): Mark[] {
  return [
    ...repeated<Mark>('exact', exact),
    ...repeated<Mark>('partial', partial),
    ...repeated<Mark>('none', pegs - exact - partial),
  ];
}
