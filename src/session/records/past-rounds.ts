import { inject, injectable, optional } from 'inversify';
import { Config } from '../../config/config.js';
import { restoreConfig } from '../../config/load.js';
import { aloneAgainst } from '../../config/players.js';
import { type Result, fail, ok } from '../../core/result.js';
import { run, runWhile } from '../../core/task.js';
import { type FinishedRound, movesOf } from '../../store/recorder.js';
import { Wording } from '../../wording/wording.js';
import type { GameRound, RoundFactory, Transcript } from '../game-round.js';
import { OpenRules, type RuleSet, orFailure } from '../rules/rule-set.js';
import { reopenRules } from '../rules/stored-rules.js';
import type { Replays } from './replays.js';
import { History } from './statistics.js';

@injectable()
export class PastRounds implements Replays {
  private readonly dealers = new Map<string, Promise<Result<RoundFactory>>>();

  constructor(
    @inject(Config) private readonly config: Config,
    @inject(OpenRules) private readonly openRules: OpenRules,
    @inject(Wording) private readonly wording: Wording,
    @inject(History) @optional() private readonly history?: History,
  ) {}

  find(id: string): FinishedRound | undefined {
    return this.history?.read().rounds.find((round) => round.id === id);
  }

  /** The parts that the round was played with. Throws a SetupError if its rules no longer make sense. */
  async rulesOf(
    round: FinishedRound,
    openRules: OpenRules = this.openRules,
  ): Promise<Result<RuleSet>> {
    const { config, wording } = this;
    const stored = round.settings && this.history?.settingsOf(round.settings);
    if (!stored) return fail(wording.say('roundHasNoBoard'));
    const players = { ...aloneAgainst(round.maker), alternate: false };
    const settings = restoreConfig(stored, config.source, { players });
    return reopenRules(settings, { ...config, showSecret: false }, round, openRules, wording);
  }

  async transcript(round: FinishedRound): Promise<Result<Transcript>> {
    const replayed = await this.replay(round);
    return replayed.ok ? ok(replayed.value.dealer.transcript(replayed.value.round)) : replayed;
  }

  async skill(round: FinishedRound, hasTime: () => boolean): Promise<number | undefined> {
    const replayed = await this.replay(round);
    const rating = replayed.ok && replayed.value.dealer.skillIn?.(replayed.value.round);
    return rating ? run(runWhile(hasTime, rating)) : undefined;
  }

  private async replay(
    past: FinishedRound,
  ): Promise<Result<{ dealer: RoundFactory; round: GameRound }>> {
    const key = `${past.game} ${past.settings} ${past.rules}`;
    if (!this.dealers.has(key))
      this.dealers.set(
        key,
        orFailure(() => this.dealerOf(past)),
      );
    const dealer = await this.dealers.get(key)!;
    if (!dealer.ok) return dealer;
    const round = await dealer.value.deal({
      ...aloneAgainst(past.maker),
      ...movesOf(past),
    });
    return round.ok ? ok({ dealer: dealer.value, round: round.value }) : round;
  }

  private async dealerOf(round: FinishedRound): Promise<Result<RoundFactory>> {
    const rules = await this.rulesOf(round);
    return rules.ok ? ok(rules.value.newDealer(round.game)) : rules;
  }
}
