import { isDeepStrictEqual } from 'node:util';
import { range } from '../../core/lists.js';
import { type Task, filtered } from '../../core/task.js';
import { capitalised } from '../../core/text.js';
import type { Code, Row } from '../../parts/code.js';
import { fits } from '../../parts/feedback/feedback.js';
import { namesOfFaces } from '../../parts/peg/peg.js';
import type { Parts } from '../parts.js';
import type { Among, SecretFinder } from '../solver/secret-finder.js';
import {
  type Fact,
  type Known,
  agrees,
  commonTo,
  factsBetween,
  isOut,
  isSettled,
  isTrueOf,
  nothingKnown,
  withFacts,
} from './known.js';
import type { Reasoning } from './reasoning.js';
import { usualReasoning } from './reasons.js';
import { readMarks } from './row-rules.js';
import { type Suspect, fewestRowsAgainst, reasoningByTrial } from './trial.js';
import { DeductionWording } from './wording.js';

/** Each step that has no usual reason tries the secrets that are still in question. */
const MAX_SECRETS_EXPLAINED = 100_000;
const MAX_CLAUSES_PROVED = 3;

/** One step of an explanation. */
export interface Step {
  /** The rows that it rests on, counted from 1. */
  readonly rows: readonly number[];
  readonly text: string;
  readonly facts: readonly Fact[];
  /** All that is known after it. */
  readonly known: Known;
}

/** Explains what rows prove, as a person would work it out, by the parts in force. */
export class Deducer {
  private readonly secrets: Partial<Record<Among, readonly Code[]>> = {};

  constructor(
    private readonly parts: Parts,
    private readonly finder: SecretFinder,
  ) {}

  refusal(): string | undefined {
    return this.finder.tooLarge('forDeduction', MAX_SECRETS_EXPLAINED, this.finder.secretCount);
  }

  get words(): DeductionWording {
    const { peg, wording } = this.parts;
    return new DeductionWording(namesOfFaces(peg, wording), peg.noun, wording);
  }

  /** The easiest step each time, until nothing more follows or `isLast` says so. Some secret must fit the rows. */
  *explain(
    rows: readonly Row[],
    among: Among = 'secrets',
    isLast: (step: Step) => boolean = () => false,
  ): Task<Step[]> {
    const marked = rows.map((row) => readMarks(row, this.finder.board.scoring));
    const steps: Step[] = [];
    let known = yield* this.knownAtStart();
    let suspects: readonly Suspect[] | undefined;
    let latestRows = range(rows.length);

    while (rows.length > 0 && !isSettled(known)) {
      let reasoning = usualReasoning(marked, known);
      if (!reasoning) {
        const before = known;
        suspects =
          suspects?.filter(({ code }) => agrees(code, before)) ??
          (yield* this.suspectsOf(rows, known, among));
        reasoning = this.byTrial(rows, suspects, known);
      }
      if (!reasoning) break;
      // A step that only counts up what is known goes on from the rows of the one before.
      if (reasoning.rows.length > 0) latestRows = [...reasoning.rows];
      steps.push(this.stepOf({ ...reasoning, rows: latestRows }, rows, known));
      known = steps.at(-1)!.known;
      if (isLast(steps.at(-1)!)) break;
      yield;
    }
    return steps;
  }

  /** The rows, as indices, that prove a fact false. `undefined` if it may be true. */
  *rowsAgainst(fact: Fact, rows: readonly Row[]): Task<number[] | undefined> {
    const { space, position } = yield* this.finder.locate(rows);
    if (position.secrets.some((secret) => isTrueOf(space.codes.at(secret), fact))) return undefined;
    const suspects = yield* this.suspectsOf(rows, yield* this.knownAtStart(), 'secrets');
    const against = fewestRowsAgainst(suspects.filter(({ code }) => isTrueOf(code, fact)));
    return against.length > 0 ? against : undefined;
  }

  /** What the last row has newly proved, in a sentence. `undefined` if it has only narrowed the secrets down. */
  *describeProved(rows: readonly Row[]): Task<string | undefined> {
    if (this.refusal()) return undefined;
    const facts = factsBetween(yield* this.provedBy(rows.slice(0, -1)), yield* this.provedBy(rows));
    // "Three times at most" is true of most colours after any row, and teaches nothing.
    const telling = facts.filter((fact) => fact.kind !== 'atMost' || fact.count <= 1);
    const clauses = this.words.clauses(telling).slice(0, MAX_CLAUSES_PROVED);
    // A clause may have an "and" of its own.
    return clauses.length > 0
      ? this.parts.wording.say('replyProved', { facts: clauses.join('; ') })
      : undefined;
  }

  /** What a list happens to lack is nothing that a reply has proved, so there only the usual reasons count. */
  private *provedBy(rows: readonly Row[]): Task<Known> {
    const { board } = this.finder;
    if (!board.listed) {
      const { space, position } = yield* this.finder.locate(rows);
      return commonTo(
        position.secrets.map((secret) => space.codes.at(secret)),
        board.pegs,
        board.colours,
      );
    }
    const marked = rows.map((row) => readMarks(row, board.scoring));
    let known = yield* this.knownAtStart();
    for (let next; (next = usualReasoning(marked, known));) known = withFacts(known, next.facts);
    return known;
  }

  /** What the rules say before any row, such as that no colour repeats. */
  private *knownAtStart(): Task<Known> {
    const { pegs, colours, listed, evenSecrets } = this.finder.board;
    if (listed || evenSecrets)
      return nothingKnown(pegs, colours, this.parts.config.repeats === true);
    return commonTo(yield* this.allSecrets('secrets'), pegs, colours);
  }

  private *allSecrets(among: Among): Task<readonly Code[]> {
    const { listed } = this.parts.config;
    // With `guesses: any`, the solver's list of codes is only a sample.
    if (listed && !listed.guesses && among === 'secrets')
      return listed.secrets.filter((code) => !this.parts.checker.checkSecret(code));
    const { space, position } = yield* this.finder.locate([], among);
    return (this.secrets[among] ??= position.secrets.map((secret) => space.codes.at(secret)));
  }

  private *suspectsOf(rows: readonly Row[], known: Known, among: Among): Task<Suspect[]> {
    const { feedback } = this.finder;
    const suspects: Suspect[] = [];
    for (const code of yield* filtered(yield* this.allSecrets(among), (each) =>
      agrees(each, known),
    )) {
      const misses: number[] = [];
      rows.forEach((row, index) => fits(feedback, code, row) || misses.push(index));
      if (suspects.push({ code, misses }) % 1024 === 0) yield;
    }
    return suspects;
  }

  private byTrial(
    rows: readonly Row[],
    suspects: readonly Suspect[],
    known: Known,
  ): Reasoning | undefined {
    const { listed } = this.finder.board;
    // A list rules out a hundred letters in places by chance, which would teach nothing.
    const isPlayed = (colour: number): boolean => rows.some(({ guess }) => guess.includes(colour));
    const isWorthSaying = (fact: Fact): boolean =>
      !listed ||
      fact.kind === 'is' ||
      fact.kind === 'atLeast' ||
      (isOut(fact) && isPlayed(fact.colour));
    const found = reasoningByTrial(suspects, known, isWorthSaying);
    const fact = found?.facts[0];
    if (!found || !fact) return undefined;
    if (listed) return { ...found, phrase: 'stepByList' };
    if (fact.kind !== 'notAt')
      return { ...found, phrase: found.bridge ? 'stepOtherwiseThen' : 'stepOtherwise' };
    return {
      ...found,
      phrase: found.bridge ? 'stepSupposeThen' : 'stepSupposeIs',
      about: { colours: [fact.colour], numbers: { place: fact.place + 1 } },
    };
  }

  private stepOf(
    { rows, facts, phrase, bridge, about = {} }: Reasoning,
    played: readonly Row[],
    before: Known,
  ): Step {
    const { wording, feedback, config } = this.parts;
    const { words } = this;
    const { colours = [], places = [], numbers, colourLists = {} } = about;
    const replies = wording.list(
      rows.map((row) => feedback.write(played[row]!.reply)),
      'and',
    );
    const reason = wording.say(phrase, {
      row: rows[0]! + 1,
      rows: words.rows(rows),
      facts: words.facts(facts),
      name: colours.length > 0 ? words.name(colours[0]!) : '',
      names: words.list(colours),
      anyOf: words.list(colours, 'or'),
      ...(bridge && {
        first: bridge.first + 1,
        bridge: words.facts(bridge.facts),
        second: bridge.second + 1,
        reply: feedback.write(played[bridge.second]!.reply),
      }),
      places: words.places(places),
      exact: wording.name(config.feedbackLabels.exact),
      partial: wording.name(config.feedbackLabels.partial),
      failure: wording.say('failsToScore', { count: rows.length, rows: words.rows(rows), replies }),
      ...numbers,
      ...Object.fromEntries(
        Object.entries(colourLists).map(([name, list]) => [name, words.list(list)]),
      ),
    });

    const known = withFacts(before, facts);
    const settled = factsBetween(before, known).filter(
      (fact) => fact.kind === 'is' && !facts.some((told) => isDeepStrictEqual(told, fact)),
    );
    const [only] = settled;
    const outcome =
      settled.length > 1
        ? wording.say('stepLeavesMore', { facts: words.facts(settled) })
        : only &&
          'place' in only &&
          wording.say('stepLeaves', { name: words.name(only.colour), place: only.place + 1 });
    return {
      rows: rows.map((row) => row + 1),
      text: [capitalised(reason), outcome].filter(Boolean).join(' '),
      facts: [...facts, ...settled],
      known,
    };
  }
}
