import type { Config } from '../../config/config.js';
import { SetupError } from '../../core/errors.js';
import { type Result, fail } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import type { Wording } from '../../wording/wording.js';
import { DAILY_SEATS } from '../daily.js';
import type { RoundFactory } from '../game-round.js';
import type { Game, GameName, View } from '../view.js';

/** The parts of one container, which serves one set of rules. */
export interface RuleSet {
  readonly config: Config;
  readonly wording: Wording;
  newGame(game: GameName): Game<View>;
  newDealer(game: GameName): RoundFactory;
}
export const RuleSet: Token<RuleSet> = token('RuleSet');

/** Builds a container for other rules. It shares the clock, the streams and the store. */
export type OpenRules = (config: Config) => Promise<RuleSet>;
export const OpenRules: Token<OpenRules> = token('OpenRules');

/** Why these players cannot play this game, so that it is said before the first prompt. */
export function checkPlayers(rules: RuleSet, game: GameName, daily: boolean): string | undefined {
  const dealer = rules.newDealer(game);
  const { maker, breaker } = dealer.players;
  if (maker === 'adversary' && (daily || rules.config.showSecret))
    return rules.wording.say('adversaryHasNoSecret', {
      setting: daily ? '--daily' : '--show-secret / showSecret',
    });
  if (daily && (maker !== DAILY_SEATS.maker || breaker !== DAILY_SEATS.breaker))
    return rules.wording.say('dailySeats');
  return dealer.refusal();
}

/** Gives a mistake in the set-up as a Result, for a front end that can go on without it. */
export async function orFailure<T>(work: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SetupError) return fail(error.message);
    throw error;
  }
}
