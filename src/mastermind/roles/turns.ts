import type { Seats } from '../../config/players.js';
import { SetupError } from '../../core/errors.js';
import { type Result, fail } from '../../core/result.js';
import type { Code, CodeInput } from '../../parts/code.js';
import { identify } from '../../parts/identity.js';
import { DONE } from '../../session/actions.js';
import type { GameRound, Outcome } from '../../session/edition.js';
import { breakerWins } from '../../session/match.js';
import type { GameEvent } from '../../session/view.js';
import type { Round } from '../round.js';
import type { SolverKit } from '../solver/kit.js';
import { UntilRowsChange } from '../until-rows-change.js';
import { Adversary } from './adversary.js';
import type { Codebreaker, Codemaker } from './players.js';
import { RandomCodemaker } from './random-codemaker.js';

/** Says whose turn it is, and takes the secret and the guesses from a person or the computer. */
export class Turns {
  /** The computer's guess, while it waits for a person's reply. */
  private readonly proposed: UntilRowsChange<Code>;
  private hasStarted = false;
  private gaveUp = false;
  private isFairlyDrawn = true;
  private mayDodge = false;

  constructor(
    private readonly round: Round,
    readonly seats: Seats,
    private readonly codemaker: Codemaker,
    private readonly codebreaker: Codebreaker,
    private readonly kit: SolverKit,
    private readonly emit: (event: GameEvent) => void,
  ) {
    this.proposed = new UntilRowsChange(round);
  }

  get phase(): GameRound['phase'] {
    if (this.gaveUp || this.round.isOver) return 'over';
    if (!this.hasStarted) return 'secret';
    if (this.seats.breaker === 'human') return 'guess';
    return this.pending ? 'score' : 'computer';
  }

  get outcome(): Outcome | undefined {
    if (this.phase !== 'over') return undefined;
    const { gaveUp, round, seats } = this;
    const won = round.isWon;
    const guesses = round.rows.length;
    // The maker scores the guesses used if the breaker wins, and otherwise the limit plus one.
    const points = breakerWins({ won, gaveUp }, seats)
      ? guesses
      : this.kit.parts.config.guesses + 1;
    return { won, gaveUp, guesses, points };
  }

  get pending(): Code | undefined {
    return this.proposed.value;
  }

  get isFair(): boolean {
    return this.isFairlyDrawn;
  }

  /** Whether the Codemaker may change its secret before each reply. */
  get canChangeSecret(): boolean {
    return this.mayDodge;
  }

  /** A secret that a person kept in their head is known once it is found. */
  get knownSecret(): Code | undefined {
    return this.round.secret ?? this.round.rows.find(({ won }) => won)?.guess;
  }

  /** Whether a person keeps the secret in their head, and gives the replies. */
  get isScoredByHand(): boolean {
    return this.hasStarted && !this.round.secret && !this.gaveUp;
  }

  letMakerDodge(): void {
    this.mayDodge = this.codemaker.dodge !== undefined && this.seats.maker !== 'human';
  }

  async play(input: CodeInput): Promise<Result<string>> {
    const { round } = this;
    const guess = round.readGuess(input);
    if (!guess.ok) return guess;
    if (!round.secret) {
      this.propose(guess.value);
      return DONE;
    }
    if (this.mayDodge) await this.dodge(guess.value);
    round.score(guess.value);
    this.emit('guessed');
    return DONE;
  }

  /** Leaves the guess for a person to score. */
  propose(guess: Code): void {
    this.proposed.value = guess;
    this.emit('proposed');
  }

  /** Against the computer, an empty text keeps the secret in the person's head. */
  setSecret(input: CodeInput): Result<string> {
    const { maker, breaker } = this.seats;
    const staysInHead = breaker === 'computer' && typeof input === 'string' && !input.trim();
    if (!staysInHead) {
      const breakerSeesScreen = maker === 'human' && breaker === 'human';
      const secret = breakerSeesScreen
        ? this.readSecretUnseen(input)
        : this.round.readSecret(input);
      if (!secret.ok) return secret;
      this.round.setSecret(secret.value);
    }
    this.hasStarted = true;
    this.emit('started');
    return DONE;
  }

  /** Sets the secret, unless a person is the maker. */
  async askCodemaker(): Promise<Result<string>> {
    if (this.seats.maker === 'human') return DONE;
    const secret = await this.codemaker.makeSecret();
    if (!secret.ok) return secret;
    const builtIns = { RandomCodemaker, Adversary };
    const { isMisdescribed } = identify('codemaker', this.codemaker, builtIns);
    this.isFairlyDrawn = !isMisdescribed && (this.codemaker.isFair?.() ?? false);
    const set = this.setSecret(secret.value);
    return set.ok
      ? set
      : fail(this.kit.parts.wording.say('codemakerRefused', { reason: set.error }));
  }

  async askCodebreaker(): Promise<Result<string>> {
    const { runner, parts } = this.kit;
    const guess = await runner.waitFor(
      this.codebreaker.nextGuess(this.round.rows, this.round.guessesLeft),
    );
    const played = guess.ok ? await this.play(guess.value) : guess;
    return played.ok
      ? played
      : fail(parts.wording.say('computerCannotGuess', { reason: played.error }));
  }

  giveUp(): void {
    this.proposed.value = undefined;
    this.gaveUp = true;
  }

  private async dodge(guess: Code): Promise<void> {
    const { round } = this;
    const secret = round.readCode(await this.codemaker.dodge!(guess, round.rows));
    if (!secret.ok) throw new SetupError(`Codemaker.dodge must return a row. ${secret.error}`);
    round.setSecret(secret.value);
  }

  /** The breaker can see an error, so it must not mention any peg of the secret. */
  private readSecretUnseen(input: CodeInput): Result<Code> {
    const { checker, wording } = this.kit.parts;
    const pegs = this.round.readPegs(input);
    if (!pegs.ok) return fail(wording.say('secretUnreadable'));
    const code = this.round.readCode(pegs.value);
    if (!code.ok || !checker.checkSecret(code.value)) return code;
    return fail(wording.say('secretRefused', { rules: checker.explain?.() ?? '' }).trim());
  }
}
