import type { Level } from '../../config/games.js';
import { range } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Task } from '../../core/task.js';
import { type Code, type Row, sameCode } from '../../parts/code.js';
import { checked } from '../../parts/contracts.js';
import { SeededGenerator } from '../../parts/random-generator/built-ins.js';
import type { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import type { SolverKit } from '../solver/kit.js';
import type { Indices } from '../solver/scorer.js';
import { MAX_CODES_LISTED } from '../solver/secret-finder.js';
import type { Space } from '../solver/space.js';

/** Rows that leave exactly one secret. */
export interface Deduction {
  readonly rows: readonly Row[];
  readonly secret: Code;
}

/** So many sets of rows are drawn for a secret. A level is a rank among them, by their work. */
const DRAFTS = 15;
const RANKS: Readonly<Record<Level, number>> = { easy: 0, normal: DRAFTS >> 1, hard: DRAFTS - 1 };
/** A single row is no puzzle. In Jotto, a secret with an anagram has no other. */
const MAX_SECRETS_TRIED = 6;

interface Clue {
  readonly row: Row;
  /** For each of the board's secrets, whether it fits the row. */
  readonly fits: readonly boolean[];
}

export async function makePuzzle(
  { finder, runner, parts }: SolverKit,
  generator: RandomGenerator,
  level: Level,
): Promise<Result<Deduction>> {
  const { wording } = parts;
  const random = checked('randomGenerator', generator);
  const refusal = finder.tooLarge('forPuzzles', MAX_CODES_LISTED, finder.secretCount);
  if (refusal) return fail(refusal);
  const {
    space,
    position: { secrets },
  } = await runner.run(finder.locate([]));
  if (secrets.length === 0) return fail(wording.say('noLegalSecret'));
  const typed = random.nextSecret?.();
  const scripted = typed === undefined ? undefined : parts.newRound().readScripted(typed);
  if (scripted && !scripted.ok) return scripted;
  let [answer, clues] = [0, [] as Clue[]];
  for (let tries = 0; clues.length < 2 && tries < MAX_SECRETS_TRIED; tries++) {
    answer = scripted
      ? secrets.indexOf(space.codes.indexOf(scripted.value))
      : random.nextInt(secrets.length);
    // A scripted generator would repeat one guess for ever.
    const drawing = new SeededGenerator(`${answer} ${random.nextInt(1e6)}`);
    clues = await runner.run(new Drafter(space, secrets, answer, drawing).choose(level));
  }
  return ok({ rows: clues.map(({ row }) => row), secret: space.codes.at(secrets[answer]!) });
}

/** Draws rows for one secret. It names a secret by its place in `secrets`. */
class Drafter {
  constructor(
    private readonly space: Space,
    private readonly secrets: Indices,
    private readonly answer: number,
    private readonly random: RandomGenerator,
  ) {}

  *choose(level: Level): Task<Clue[]> {
    const drafts: { clues: Clue[]; work: number }[] = [];
    while (drafts.length < DRAFTS) {
      const clues = yield* this.withoutRedundant(yield* this.draft());
      drafts.push({ clues, work: yield* this.workOf(clues) });
    }
    const { clues } = drafts.sort((a, b) => a.work - b.work)[RANKS[level]]!;
    const spare =
      level === 'easy'
        ? drafts
            .flatMap((draft) => draft.clues)
            .filter(({ row }) => !clues.some((other) => sameCode(other.row.guess, row.guess)))
        : [];
    return [...clues, ...spare.slice(0, 1)];
  }

  private *draft(): Task<Clue[]> {
    const { space, secrets, answer, random } = this;
    const clues: Clue[] = [];
    let rivals = range(secrets.length).filter((at) => at !== answer);
    while (rivals.length > 0) {
      const drawn = random.nextInt(space.all.length);
      const isLegal =
        drawn !== secrets[answer] && !space.checker?.checkGuess(space.codes.at(drawn), []);
      const tried = isLegal ? this.clueOf(drawn) : undefined;
      // A rival that is played, and does not win, at least rules itself out.
      const clue =
        tried && rivals.some((at) => !tried.fits[at])
          ? tried
          : this.clueOf(secrets[rivals[random.nextInt(rivals.length)]!]!);
      clues.push(clue);
      rivals = rivals.filter((at) => clue.fits[at]);
      yield;
    }
    return clues;
  }

  private clueOf(guess: number): Clue {
    const { space, secrets } = this;
    const replies = space.scorer.replies(guess, secrets);
    const reply = replies[this.answer]!;
    const fits = replies.map((other, at) => other === reply && secrets[at] !== guess);
    return { row: { guess: space.codes.at(guess), reply, won: false }, fits };
  }

  private *withoutRedundant(clues: Clue[]): Task<Clue[]> {
    let kept = clues;
    for (const clue of clues) {
      const others = kept.filter((other) => other !== clue);
      const isNeeded = clue.fits.some(
        (fits, at) => !fits && others.every((other) => other.fits[at]),
      );
      if (!isNeeded) kept = others;
      yield;
    }
    return kept;
  }

  /** The secrets that someone has to keep in mind, summed over the rows, taking the most telling row each time. */
  private *workOf(clues: readonly Clue[]): Task<number> {
    let work = 0;
    for (let left = range(this.secrets.length); left.length > 1; work += left.length) {
      left = clues
        .map(({ fits }) => left.filter((at) => fits[at]))
        .reduce((best, each) => (each.length < best.length ? each : best));
      yield;
    }
    return work;
  }
}
