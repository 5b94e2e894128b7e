import type { Config } from '../../config/config.js';
import { LEVELS } from '../../config/games.js';
import { PRESETS } from '../../config/keys.js';
import type { Players } from '../../config/players.js';
import { type Result, ok } from '../../core/result.js';
import type { TaskRunner } from '../../core/task-runner.js';
import { isFairGenerator } from '../../parts/identity.js';
import type { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import type { PickWord, WordBag } from '../../parts/random-generator/word-bag.js';
import { wordOf } from '../../parts/rules.js';
import type { Edition, RoundSetup } from '../../session/edition.js';
import type { GameDefinition } from '../../session/game-definition.js';
import { flagsOfLabel } from '../../session/rules/presets.js';
import { labelOf } from '../../session/rules/rule.js';
import type { Wording } from '../../wording/wording.js';
import { makePuzzle } from '../puzzles/puzzle-maker.js';
import { PuzzleRound } from '../puzzles/puzzle-round.js';
import { Reviewer } from '../review/reviewer.js';
import type { Codebreaker, Codemaker } from '../roles/players.js';
import type { SolverKit } from '../solver/kit.js';
import { MASTERMIND_CHALLENGE } from './challenge.js';
import { MastermindDescriber, type ShownRound } from './describer.js';
import { MastermindRound } from './game-round.js';
import { MASTERMIND_RULES } from './rules.js';
import { writeSavedCode } from './saved-code.js';

export const MASTERMIND: GameDefinition = {
  name: 'mastermind',
  rules: MASTERMIND_RULES,
  presets: PRESETS,
  levels: LEVELS,
  challenge: MASTERMIND_CHALLENGE,
  summarise: ({ pegs, colours, guesses }, wording) =>
    `${pegs} × ${colours}, ${wording.say('guessCount', { count: Number(guesses) })}`,
  flagsFor: (_, label) => flagsOfLabel(label),
  checkOptions: ({ pegs, colours, repeats }, wording) =>
    repeats !== true && Number(pegs) > Number(colours)
      ? wording.say('tooFewColours', { count: Number(pegs) })
      : undefined,
};

/** The computer's two roles are new in each round, so that what one knows cannot leak into the next. */
export interface ComputerPlayers {
  readonly newCodemaker: () => Codemaker;
  readonly newCodebreaker: () => Codebreaker;
}

/** Mastermind under one config, with its parts. */
export class MastermindEdition implements Edition<ShownRound> {
  readonly game: GameDefinition = MASTERMIND;
  readonly warnings: readonly string[] = [];
  readonly config: Config;
  readonly players: Players;
  readonly wording: Wording;
  readonly runner: TaskRunner;
  readonly describer: MastermindDescriber;
  private readonly reviewer: Reviewer;

  constructor(
    private readonly kit: SolverKit,
    readonly random: RandomGenerator,
    readonly bag: WordBag,
    private readonly computer: ComputerPlayers,
    readonly wrap: Edition['wrap'],
  ) {
    this.config = kit.parts.config;
    this.players = this.config.players;
    this.wording = kit.parts.wording;
    this.runner = kit.runner;
    this.describer = new MastermindDescriber(kit.parts);
    this.reviewer = new Reviewer(kit);
  }

  label(): string {
    return labelOf(MASTERMIND_RULES, this.kit.parts);
  }

  refusal(): string | undefined {
    const { maker, breaker, alternate } = this.players;
    const computerBreaks = breaker === 'computer' || (alternate && maker !== 'human');
    const reason =
      (maker === 'adversary' ? this.computer.newCodemaker().refusal?.() : undefined) ||
      (computerBreaks ? this.computer.newCodebreaker().refusal?.() : undefined);
    return reason && this.wording.say('playersCannotStart', { reason });
  }

  drawSecret(random: RandomGenerator, pickWord: PickWord): Result<string> {
    const secret = this.kit.parts.newRound().drawSecret(random, pickWord);
    return secret.ok ? ok(writeSavedCode(secret.value, this.config)) : secret;
  }

  async start(setup: RoundSetup): Promise<Result<ShownRound>> {
    const { kit, random, computer } = this;
    if (setup.origin.kind === 'puzzle') {
      const made = await makePuzzle(kit, random, setup.origin.level);
      if (!made.ok) return made;
      return ok(new PuzzleRound(made.value, isFairGenerator(random), kit, this.describer));
    }
    const round = new MastermindRound(
      setup,
      kit,
      this.reviewer,
      computer.newCodemaker(),
      computer.newCodebreaker(),
    );
    const started = await round.start();
    if (setup.played && round.secret) this.bag.remove(wordOf(round.secret, this.config));
    return started.ok ? ok(round) : started;
  }
}
