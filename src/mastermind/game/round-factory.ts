import { inject, injectable, optional } from 'inversify';
import { Players } from '../../config/players.js';
import { type Result, ok } from '../../core/result.js';
import { factoryOf } from '../../core/token.js';
import type { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { Rules } from '../../parts/rules.js';
import type { RoundFactory, RoundSetup } from '../../session/game-round.js';
import { Wording } from '../../wording/wording.js';
import { Codebreaker, Codemaker } from '../roles/players.js';
import { Round } from '../round.js';
import { RoundWithFeatures } from './round-with-features.js';
import { MastermindLabel } from './rules.js';
import { writeSavedCode } from './saved-code.js';
import { type ShownRound, StartPuzzle } from './shown-round.js';

@injectable()
export class MastermindRoundFactory implements RoundFactory<ShownRound> {
  readonly warnings: readonly string[] = [];

  constructor(
    @inject(Players) readonly players: Players,
    @inject(Rules) private readonly rules: Rules,
    @inject(MastermindLabel) private readonly rulesLabel: MastermindLabel,
    @inject(factoryOf(Round)) private readonly newRound: () => Round,
    @inject(factoryOf(RoundWithFeatures))
    private readonly newRoundWithFeatures: () => RoundWithFeatures,
    @inject(factoryOf(Codemaker)) private readonly newCodemaker: () => Codemaker,
    @inject(factoryOf(Codebreaker)) private readonly newCodebreaker: () => Codebreaker,
    @inject(Wording) private readonly wording: Wording,
    @inject(StartPuzzle) @optional() private readonly startPuzzle?: StartPuzzle,
  ) {}

  label(): string {
    return this.rulesLabel.text;
  }

  refusal(): string | undefined {
    const { maker, breaker, alternate } = this.players;
    const computerBreaks = breaker === 'computer' || (alternate && maker !== 'human');
    const reason =
      (maker === 'adversary' ? this.newCodemaker().refusal?.() : undefined) ||
      (computerBreaks ? this.newCodebreaker().refusal?.() : undefined);
    return reason && this.wording.say('playersCannotStart', { reason });
  }

  drawSecret(random: RandomGenerator): Result<string> {
    const secret = this.newRound().drawSecret(random);
    return secret.ok ? ok(writeSavedCode(secret.value, this.rules)) : secret;
  }

  async create(setup: RoundSetup): Promise<Result<ShownRound>> {
    if (setup.origin.kind === 'puzzle' && this.startPuzzle)
      return this.startPuzzle(setup.origin.level);
    const round = this.newRoundWithFeatures();
    const started = await round.start(setup);
    return started.ok ? ok(round) : started;
  }
}
