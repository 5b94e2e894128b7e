import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { quoted } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { type Code, type CodeInput, type Row, drawCode } from '../parts/code.js';
import { checked } from '../parts/contracts.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback, scoreRow } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import type { PickWord } from '../parts/random-generator/word-bag.js';
import { Rules, spelledAsListed, wordOf } from '../parts/rules.js';
import { Wording } from '../wording/wording.js';

/** Asks the container for a Round. */
export type NewRound = () => Round;
export const NewRound: Token<NewRound> = token('NewRound');

const MAX_DRAWS = 100_000;

/** One round of Mastermind: a secret, and the rows played against it. The parts make the rules. */
@injectable()
export class Round {
  private hidden?: Code;
  private played: readonly Row[] = [];
  private readonly line: Line;
  private readonly feedback: Feedback;
  private readonly errorChecker: ErrorChecker;

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
    @inject(Line) line: Line,
    @inject(Feedback) feedback: Feedback,
    @inject(ErrorChecker) errorChecker: ErrorChecker,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.line = checked('line', line);
    this.feedback = checked('feedback', feedback);
    this.errorChecker = checked('errorChecker', errorChecker);
  }

  /** There is none while a person keeps it in their head. */
  get secret(): Code | undefined {
    return this.hidden;
  }

  /** Replaced on every change, so a new list always means a new position. */
  get rows(): readonly Row[] {
    return this.played;
  }

  get isWon(): boolean {
    return this.rows.at(-1)?.won ?? false;
  }

  get guessesLeft(): number {
    return this.rules.guesses - this.rows.length;
  }

  get isOver(): boolean {
    return this.isWon || this.guessesLeft <= 0;
  }

  setSecret(secret: Code | undefined): void {
    this.hidden = secret;
  }

  guess(input: CodeInput): Result<Row> {
    const code = this.readGuess(input);
    return code.ok ? ok(this.score(code.value)) : code;
  }

  /** Plays a guess that is known to be legal. */
  score(guess: Code): Row {
    if (!this.hidden) throw new Error('The round has no secret yet.');
    const row = scoreRow(this.feedback, this.hidden, guess);
    this.addRow(row);
    return row;
  }

  /** For a row that has its reply already. */
  addRow(row: Row): void {
    this.played = [...this.played, row];
  }

  takeBack(rowsKept: number): void {
    this.played = this.played.slice(0, rowsKept);
  }

  readGuess(input: CodeInput): Result<Code> {
    const typed = this.readCode(input);
    if (!typed.ok) return typed;
    const code = spelledAsListed(typed.value, this.rules);
    const mistake = this.errorChecker.checkGuess(code, this.rows);
    return mistake ? fail(mistake) : ok(code);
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

  /** Gives a legal secret, and leaves it to the caller to set. `pickWord` chooses from a list of words. */
  drawSecret(random: RandomGenerator, pickWord?: PickWord): Result<Code> {
    const { pegs, colours, repeats, listed } = this.rules;
    const scripted = random.nextSecret?.();
    if (scripted !== undefined) return this.readScripted(scripted);
    if (listed)
      return this.drawFromList(listed.secrets, random, listed.givesPalette ? pickWord : undefined);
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

  private drawFromList(
    secrets: readonly Code[],
    random: RandomGenerator,
    pickWord?: PickWord,
  ): Result<Code> {
    const legal = secrets.filter((code) => !this.errorChecker.checkSecret(code));
    if (legal.length === 0)
      return fail(
        this.wording.say('noListedSecret', { reason: this.errorChecker.checkSecret(secrets[0]!)! }),
      );
    const place =
      pickWord?.(legal.map((code) => wordOf(code, this.rules))) ?? random.nextInt(legal.length);
    return ok(legal[place]!);
  }
}
