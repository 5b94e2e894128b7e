import { inject, injectable } from 'inversify';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Line } from '../../parts/line/line.js';
import { hexOfName } from '../../parts/peg/palette.js';
import { Peg, namesOfFaces } from '../../parts/peg/peg.js';
import { Rules } from '../../parts/rules.js';
import type { Catalogue } from '../../wording/catalogue.js';
import { Wording } from '../../wording/wording.js';
import { Rulebook } from './rulebook.js';
import type { Table } from './view.js';

/** Describes what stays the same from round to round, once for each language. */
@injectable()
export class TableMaker {
  private readonly tables = new WeakMap<Catalogue, Table>();

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Rulebook) private readonly rulebook: Rulebook,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  get table(): Table {
    const { catalogue } = this.wording;
    if (!this.tables.has(catalogue)) this.tables.set(catalogue, this.describe());
    return this.tables.get(catalogue)!;
  }

  private describe(): Table {
    const { peg, feedback, rulebook, wording } = this;
    const { pegs, guesses } = this.rules;
    const { exact, partial, none } = this.rules.feedbackLabels;
    const guess = rulebook.exampleGuess();
    const nearMiss = guess.map((_, place) =>
      place === 0 ? guess[0]! : guess.at(-1 - (place % 2))!,
    );
    const reply = feedback.score(nearMiss, guess);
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
      instructions: rulebook.instructions(),
      example: { guess: this.line.format(guess), reply: feedback.write(reply) },
      scoring: this.readsItsShape(reply) ? feedback.replyShape! : 'custom',
      marks: feedback.marks && (feedback.replyShape === 'positions' ? 'on pegs' : 'beside'),
    };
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
