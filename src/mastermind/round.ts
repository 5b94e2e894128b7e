import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { quoted } from '../core/text.js';
import { type Code, type CodeInput, type Row, drawCode, sameCode } from '../parts/code.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { RandomGenerator, drawIndex } from '../parts/random-generator/random-generator.js';
import { Rules } from '../parts/rules.js';
import { Wording } from '../wording/wording.js';

const MAX_DRAWS = 100_000;

/** One round of Mastermind: a secret, and the rows played against it. The parts make the rules. */
@injectable()
export class Round {
  secret?: Code;
  /** Replaced on every change, so a new list always means a new position. */
  rows: readonly Row[] = [];

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(ErrorChecker) private readonly errorChecker: ErrorChecker,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  get isWon(): boolean {
    return this.rows.at(-1)?.won ?? false;
  }

  get isOver(): boolean {
    return this.isWon || this.rows.length >= this.rules.guesses;
  }

  guess(input: CodeInput): Result<Row> {
    if (!this.secret) throw new Error('The round has no secret yet.');
    const code = this.readGuess(input);
    if (!code.ok) return code;
    const reply = this.feedback.score(this.secret, code.value);
    const row = { guess: code.value, reply, won: sameCode(this.secret, code.value) };
    this.rows = [...this.rows, row];
    return ok(row);
  }

  readGuess(input: CodeInput): Result<Code> {
    const code = this.readCode(input);
    const mistake = code.ok && this.errorChecker.checkGuess(code.value, this.rows);
    return mistake ? fail(mistake) : code;
  }

  readSecret(input: CodeInput): Result<Code> {
    const code = this.readCode(input);
    const mistake = code.ok && this.errorChecker.checkSecret(code.value);
    return mistake ? fail(mistake) : code;
  }

  /** A whole row, which the ErrorChecker has not seen yet. */
  readCode(input: CodeInput): Result<Code> {
    const pegs = this.readPegs(input);
    if (!pegs.ok || pegs.value.length === this.rules.pegs) return pegs;
    const lengths = { count: this.rules.pegs, typed: pegs.value.length };
    return fail(this.wording.say(lengths.typed > 0 ? 'wrongLength' : 'emptyRow', lengths));
  }

  /** Any number of pegs. */
  readPegs(input: CodeInput): Result<Code> {
    const pegs = typeof input === 'string' ? this.line.parse(input) : ok([...input]);
    if (!pegs.ok) return pegs;
    const unknown = pegs.value.findIndex(
      (index) => !Number.isInteger(index) || !this.peg.faces[index],
    );
    return unknown < 0 ? pegs : fail(this.wording.say('notInPalette', { place: unknown + 1 }));
  }

  /** Gives a legal secret, and leaves it to the caller to set. */
  drawSecret(random: RandomGenerator = this.random): Result<Code> {
    const { pegs, colours, repeats, listed } = this.rules;
    const scripted = random.nextSecret?.();
    if (scripted !== undefined) return this.readScripted(scripted);
    if (listed) return this.drawFromList(listed.secrets, random);
    let reason: string | undefined;
    for (let draw = 0; draw < MAX_DRAWS; draw++) {
      const secret = drawCode(random, pegs, colours.length, repeats !== true);
      reason = this.errorChecker.checkSecret(secret);
      if (!reason) return ok(secret);
    }
    return fail(this.wording.say('noSecretDrawn', { count: MAX_DRAWS, reason: reason! }));
  }

  readScripted(text: string): Result<Code> {
    const secret = this.readSecret(text);
    if (secret.ok) return secret;
    return fail(
      this.wording.say('scriptedSecretRefused', { typed: quoted(text), reason: secret.error }),
    );
  }

  private drawFromList(secrets: readonly Code[], random: RandomGenerator): Result<Code> {
    const legal = secrets.filter((code) => !this.errorChecker.checkSecret(code));
    if (legal.length > 0) return ok(legal[drawIndex(random, legal.length)]!);
    const reason = this.errorChecker.checkSecret(secrets[0]!)!;
    return fail(this.wording.say('noListedSecret', { reason }));
  }
}
