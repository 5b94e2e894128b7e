import { inject, injectable } from 'inversify';
import { SetupError } from '../../core/errors.js';
import { isCount, range } from '../../core/lists.js';
import { type Code, drawCode, repeatedColour } from '../../parts/code.js';
import { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Line } from '../../parts/line/line.js';
import { hexOfName } from '../../parts/peg/palette.js';
import { Peg, namesOfFaces, nounOf } from '../../parts/peg/peg.js';
import { SeededGenerator } from '../../parts/random-generator/built-ins.js';
import { Rules } from '../../parts/rules.js';
import type { Catalogue } from '../../wording/catalogue.js';
import { Wording } from '../../wording/wording.js';
import { ConfiguredParts } from './label.js';
import type { Table } from './view.js';

const MAX_EXAMPLES_DRAWN = 100_000;

/** Describes what stays the same from round to round, once for each language. */
@injectable()
export class TableMaker {
  private readonly tables = new WeakMap<Catalogue, Table>();

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
    @inject(ConfiguredParts) private readonly configured: ConfiguredParts,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  get table(): Table {
    const { catalogue } = this.wording;
    if (!this.tables.has(catalogue)) this.tables.set(catalogue, this.describe());
    return this.tables.get(catalogue)!;
  }

  private describe(): Table {
    const { peg, feedback, wording } = this;
    const { pegs, guesses } = this.rules;
    const { exact, partial, none } = this.rules.feedbackLabels;
    const guess = this.exampleGuess();
    const nearMiss = guess.map((_, place) =>
      place === 0 ? guess[0]! : guess.at(-1 - (place % 2))!,
    );
    const reply = feedback.score(nearMiss, guess);
    if (!isCount(reply))
      throw new SetupError(
        `Feedback.score must return a whole number, 0 or more, and returned ${String(reply)}. packCounts makes one.`,
      );
    const names = namesOfFaces(peg, wording);
    return {
      pegs,
      guesses,
      feedbackLabels: {
        exact: wording.name(exact),
        partial: wording.name(partial),
        none: wording.name(none),
      },
      noun: peg.noun,
      faces: peg.faces.map((face, index) => ({ ...face, name: names[index]! })),
      markShades: { exact: hexOfName(exact), partial: hexOfName(partial) },
      instructions: this.instructions(),
      example: { guess: this.line.format(guess), reply: feedback.write(reply) },
      scoring: this.readsItsShape(reply) ? feedback.replyShape! : 'custom',
      marks: feedback.marks && (feedback.replyShape === 'positions' ? 'on pegs' : 'beside'),
    };
  }

  private instructions(): string[] {
    const { rules, peg, feedback, checker, wording } = this;
    // "4 colours" would read as the size of the palette.
    const noun = peg.noun === 'colour' ? 'peg' : peg.noun;
    const goal = wording.say('ruleGoal', {
      row: wording.say('nounCount', { ...nounOf({ ...peg, noun }, wording), count: rules.pegs }),
      count: rules.guesses,
    });
    const restrictions = checker.explain?.() ?? this.configured().checker.explain?.();
    return [goal, restrictions, feedback.explain()].flatMap((text) =>
      text ? text.split('\n') : [],
    );
  }

  /** The palette's first colours in order. If those are illegal: the same shifted along, or any legal row. */
  private exampleGuess(): Code {
    const { pegs, colours, listed } = this.rules;
    const isLegal = (code: Code): boolean => !this.checker.checkGuess(code, []);
    const runs = colours.map((_, first) => range(pegs).map((at) => (first + at) % colours.length));
    const isVaried = (code: Code): boolean => repeatedColour(code) === undefined && isLegal(code);
    let example =
      listed?.secrets.find(isVaried) ?? listed?.secrets.find(isLegal) ?? runs.find(isLegal);
    if (example) return example;
    const random = new SeededGenerator('example');
    for (let draw = 0; !example && draw < MAX_EXAMPLES_DRAWN; draw++) {
      example = [drawCode(random, pegs, colours.length, false)].find(isLegal);
    }
    return example ?? runs[0]!;
  }

  /** A wrapper may keep the shape of the part that it wraps, and yet read replies in its own way. */
  private readsItsShape(reply: number): boolean {
    const { feedback, rules } = this;
    const shapes = { counts: /^\d+,\d+$/, positions: new RegExp(`^[xo.]{${rules.pegs}}$`) };
    const written = feedback.write(reply);
    if (!feedback.replyShape || !shapes[feedback.replyShape].test(written)) return false;
    const read = feedback.read(written);
    return read.ok && read.value === reply;
  }
}
