import { inject, injectable, optional } from 'inversify';
import { restoreConfig } from '../../config/load.js';
import { aloneAgainst } from '../../config/players.js';
import { orFailure } from '../../core/errors.js';
import { type Result, fail, ok } from '../../core/result.js';
import { run, runWhile } from '../../core/task.js';
import { type FinishedRound, movesOf } from '../../store/recorder.js';
import { RoundLog } from '../../store/round-log.js';
import type { GameRound, RoundDescriber, RoundFactory, Transcript } from '../game-round.js';
import { OwnRules } from '../rules/own-rules.js';
import { CreateRuleSet, type RuleSet } from '../rules/rule-set.js';

/** Finished rounds, played again under the rules that they had. */
@injectable()
export class PastRounds {
  private readonly games = new Map<string, Promise<Result<ReplayTools>>>();

  constructor(
    @inject(OwnRules) private readonly own: OwnRules,
    @inject(CreateRuleSet) private readonly createRuleSet: CreateRuleSet,
    @inject(RoundLog) @optional() private readonly log?: RoundLog,
  ) {}

  find(id: string): FinishedRound | undefined {
    return this.log?.search(id).find((round) => round.id === id);
  }

  /** The parts that the round was played with. Throws a SetupError if its rules no longer make sense. */
  async rulesOf(
    round: FinishedRound,
    open: CreateRuleSet = this.createRuleSet,
  ): Promise<Result<RuleSet>> {
    const own = this.own.current;
    const stored = this.log?.settingsOf(round);
    if (!stored) return fail(own.wording.say('roundHasNoBoard'));
    const players = { ...aloneAgainst(round.maker), alternate: false };
    const reopened = await own.reopen(
      restoreConfig(stored, own.config.source, { players }),
      { game: round.game, label: round.rules },
      (config) => open({ ...config, showSecret: false }),
    );
    return reopened.ok ? ok(reopened.value.rules) : reopened;
  }

  /** Fails for a round with no moves, or whose rules cannot be had. */
  async transcript(past: FinishedRound): Promise<Result<Transcript>> {
    const replayed = await this.replay(past);
    return replayed.ok ? ok(replayed.value.describer.transcript(replayed.value.round)) : replayed;
  }

  /** `undefined` where it cannot be told, or not while `hasTime` is true. */
  async skill(past: FinishedRound, hasTime: () => boolean): Promise<number | undefined> {
    const replayed = await this.replay(past);
    const rating = replayed.ok && replayed.value.round.skill?.();
    return rating ? run(runWhile(hasTime, rating)) : undefined;
  }

  private async replay(
    past: FinishedRound,
  ): Promise<Result<{ describer: RoundDescriber; round: GameRound }>> {
    const key = `${past.game} ${past.settings} ${past.revision} ${past.rules}`;
    if (!this.games.has(key))
      this.games.set(
        key,
        orFailure(() => this.toolsFor(past)),
      );
    const tools = await this.games.get(key)!;
    if (!tools.ok) return tools;
    const { factory, describer } = tools.value;
    const round = await factory.create({
      origin: { kind: 'new' },
      seats: aloneAgainst(past.maker),
      played: movesOf(past),
    });
    return round.ok ? ok({ describer, round: round.value }) : round;
  }

  private async toolsFor(past: FinishedRound): Promise<Result<ReplayTools>> {
    const rules = await this.rulesOf(past);
    if (!rules.ok) return rules;
    const game = rules.value.game(past.game);
    return ok({ factory: game.newRoundFactory(), describer: game.newDescriber() });
  }
}

interface ReplayTools {
  readonly factory: RoundFactory;
  readonly describer: RoundDescriber;
}
