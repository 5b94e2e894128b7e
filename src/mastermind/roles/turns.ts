import { inject, injectable } from 'inversify';
import { type Seats, USUAL_SEATS } from '../../config/players.js';
import { SetupError } from '../../core/errors.js';
import { type Result, fail } from '../../core/result.js';
import { TaskRunner } from '../../core/task-runner.js';
import type { Code, CodeInput } from '../../parts/code.js';
import { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { Line } from '../../parts/line/line.js';
import { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { Rules } from '../../parts/rules.js';
import { type ActionHandlers, DONE, type Phase } from '../../session/actions.js';
import type { GameRound, Outcome, RoundSetup } from '../../session/game-round.js';
import { breakerWins } from '../../session/match.js';
import type { GameEvent } from '../../session/view.js';
import { Wording } from '../../wording/wording.js';
import { RoundEvents, type RoundFeature, UntilRowsChange } from '../game/round-feature.js';
import { type MastermindView, showCode } from '../game/view.js';
import { Round } from '../round.js';
import { Codebreaker, Codemaker } from './players.js';

/** Says whose turn it is, and takes the secret and the guesses from a person or the computer. */
@injectable()
export class Turns implements RoundFeature {
  seats: Seats = USUAL_SEATS;
  isFair: boolean = true;
  /** Whether the Codemaker may change its secret before each reply. */
  canChangeSecret: boolean = false;
  /** The computer's guess, while it waits for a person's reply. */
  readonly pending: UntilRowsChange<Code>;
  private hasStarted = false;
  private gaveUp = false;

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(RoundEvents) private readonly events: GameEvent[],
    @inject(Codemaker) private readonly codemaker: Codemaker,
    @inject(Codebreaker) private readonly codebreaker: Codebreaker,
    @inject(Rules) private readonly rules: Rules,
    @inject(Line) private readonly line: Line,
    @inject(ErrorChecker) private readonly errorChecker: ErrorChecker,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.pending = new UntilRowsChange(round);
  }

  get phase(): GameRound['phase'] {
    if (this.gaveUp || this.round.isOver) return 'over';
    if (!this.hasStarted) return 'secret';
    if (this.seats.breaker === 'human') return 'guess';
    return this.pending.value ? 'score' : 'computer';
  }

  get outcome(): Outcome | undefined {
    if (this.phase !== 'over') return undefined;
    const { gaveUp, round, seats } = this;
    const won = round.isWon;
    const guesses = round.rows.length;
    // The maker scores the guesses used if the breaker wins, and otherwise the limit plus one.
    const points = breakerWins({ won, gaveUp }, seats) ? guesses : this.rules.guesses + 1;
    return { won, gaveUp, guesses, points };
  }

  /** A secret that a person kept in their head is known once it is found. */
  get knownSecret(): Code | undefined {
    return this.round.secret ?? this.round.rows.find(({ won }) => won)?.guess;
  }

  /** Whether a person keeps the secret in their head, and gives the replies. */
  get isScoredByHand(): boolean {
    return this.hasStarted && !this.round.secret && !this.gaveUp;
  }

  /** The secret may change only after saved moves are replayed: the saved one fits them all. */
  start({ origin }: RoundSetup): void {
    const canDodge = this.codemaker.dodge !== undefined;
    this.canChangeSecret = canDodge && this.seats.maker !== 'human' && origin.kind !== 'daily';
  }

  actions(phase: Phase): ActionHandlers {
    if (phase === 'secret') return { secret: ({ input }) => this.setSecret(input) };
    if (phase === 'guess') return { guess: ({ input }) => this.play(input) };
    return phase === 'computer' ? { step: () => this.askCodebreaker() } : {};
  }

  view(): Partial<MastermindView> {
    return { pending: showCode(this.pending.value, this.line) };
  }

  async play(input: CodeInput): Promise<Result<string>> {
    const { round } = this;
    if (!round.secret) return this.propose(round.readGuess(input));
    if (this.canChangeSecret) await this.letCodemakerDodge(input);
    const row = round.guess(input);
    if (!row.ok) return row;
    this.events.push('guessed');
    return DONE;
  }

  /** Leaves the guess for a person to score. */
  propose(guess: Result<Code>): Result<string> {
    if (!guess.ok) return guess;
    this.pending.value = guess.value;
    this.events.push('proposed');
    return DONE;
  }

  /** Against the computer, an empty text keeps the secret in the person's head. */
  setSecret(input: CodeInput): Result<string> {
    const { maker, breaker } = this.seats;
    const staysInHead = breaker === 'computer' && typeof input === 'string' && !input.trim();
    if (!staysInHead) {
      const breakerSeesScreen = maker === 'human' && breaker === 'human';
      const secret = breakerSeesScreen
        ? this.readSecretWithoutRevealing(input)
        : this.round.readSecret(input);
      if (!secret.ok) return secret;
      this.round.secret = secret.value;
    }
    this.hasStarted = true;
    this.events.push('started');
    return DONE;
  }

  /** Sets the secret, unless a person is the maker. */
  async askCodemaker(): Promise<Result<string>> {
    const { codemaker, random } = this;
    if (this.seats.maker === 'human') return DONE;
    const secret = await codemaker.makeSecret();
    if (!secret.ok) return secret;
    this.isFair = codemaker.isFair?.() ?? random.isFair?.() ?? false;
    const set = this.setSecret(secret.value);
    return set.ok ? set : fail(this.wording.say('codemakerRefused', { reason: set.error }));
  }

  giveUp(): void {
    this.pending.value = undefined;
    this.gaveUp = true;
  }

  private async askCodebreaker(): Promise<Result<string>> {
    const guess = await this.runner.waitFor(this.codebreaker.nextGuess(this.round.rows));
    const played = guess.ok ? await this.play(guess.value) : guess;
    return played.ok
      ? played
      : fail(this.wording.say('computerCannotGuess', { reason: played.error }));
  }

  private async letCodemakerDodge(input: CodeInput): Promise<void> {
    const { round } = this;
    const guess = round.readGuess(input);
    if (!guess.ok) return;
    const secret = round.readCode(await this.codemaker.dodge!(guess.value, round.rows));
    if (!secret.ok) throw new SetupError(`Codemaker.dodge must return a row. ${secret.error}`);
    round.secret = secret.value;
  }

  /** The breaker can see an error, so it must not mention any peg of the secret. */
  private readSecretWithoutRevealing(input: CodeInput): Result<Code> {
    const { round, errorChecker, wording } = this;
    if (!round.readPegs(input).ok) return fail(wording.say('secretUnreadable'));
    const code = round.readCode(input);
    if (!code.ok || !errorChecker.checkSecret(code.value)) return code;
    return fail(wording.say('secretRefused', { rules: errorChecker.explain?.() ?? '' }).trim());
  }
}
