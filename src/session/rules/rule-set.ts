import { inject, injectable, multiInject } from 'inversify';
import { Config } from '../../config/config.js';
import { USUAL_SEATS } from '../../config/players.js';
import { SetupError } from '../../core/errors.js';
import { type Result, fail, ok } from '../../core/result.js';
import { quoted, suggestion } from '../../core/text.js';
import { type Token, token } from '../../core/token.js';
import type { GameName } from '../../store/recorder.js';
import { Wording } from '../../wording/wording.js';
import { WiredGame } from '../game-definition.js';
import { describeLabel } from './describe-label.js';
import { joinRules } from './stored-rules.js';

/** The games under one set of rules. Each set has a container of its own. */
@injectable()
export class RuleSet {
  constructor(
    @inject(Config) readonly config: Config,
    @inject(Wording) readonly wording: Wording,
    @multiInject(WiredGame) readonly games: readonly WiredGame[],
  ) {}

  game(name: GameName): WiredGame {
    const game = this.games.find((each) => each.name === name);
    if (game) return game;
    const names = this.games.map((each) => each.name);
    throw new SetupError(`Unknown game ${quoted(name)}: ${suggestion(name, names)}`);
  }

  /** Why these players cannot play this game, so that it is said before the first prompt. */
  checkPlayers(game: GameName, daily: boolean): string | undefined {
    const rounds = this.game(game).newRoundFactory();
    const { maker, breaker } = rounds.players;
    if (maker === 'adversary' && (daily || this.config.showSecret))
      return this.wording.say('adversaryHasNoSecret', {
        setting: daily ? '--daily' : '--show-secret / showSecret',
      });
    if (daily && (maker !== USUAL_SEATS.maker || breaker !== USUAL_SEATS.breaker))
      return this.wording.say('dailySeats');
    return rounds.refusal();
  }

  /**
   * Opens the rules of a stored round, with the plug-ins of this config and without any file that
   * is gone. If the round has a `label`, they must give that label again.
   */
  async reopen(
    stored: Config,
    { game: name, label }: { game: GameName; label?: string },
    open: CreateRuleSet,
  ): Promise<Result<{ rules: RuleSet; warning?: string }>> {
    const { wording } = this;
    const game = this.game(name);
    const joined = joinRules(stored, this.config, game);
    if (!joined.ok)
      return fail(wording.say('needsPlugIn', { name: joined.error, source: this.config.source }));
    const { config = joined.value, warning } =
      game.withoutMissingFiles?.(joined.value, wording) ?? {};
    const rules = await open(config);
    const givesLabel = (): boolean => {
      const factory = rules.game(name).newRoundFactory();
      return factory.label() === label || factory.label({ kind: 'challenge' }) === label;
    };
    if (label !== undefined && !warning && !givesLabel())
      return fail(wording.say('otherRulesNow', { rules: describeLabel(label, wording) }));
    return ok({ rules, warning });
  }
}

/** Builds a container for other rules. It shares the clock, the streams and the store. */
export type CreateRuleSet = (config: Config) => Promise<RuleSet>;
export const CreateRuleSet: Token<CreateRuleSet> = token('CreateRuleSet');
