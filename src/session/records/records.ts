import { inject, injectable, optional } from 'inversify';
import { Clock, localDate, steadyTime } from '../../core/clock.js';
import type { FinishedRound, GameName } from '../../store/recorder.js';
import { type LoggedRounds, RoundLog } from '../../store/round-log.js';
import type { Wording } from '../../wording/wording.js';
import { GameLauncher } from '../launcher.js';
import { describeLabel } from '../rules/describe-label.js';
import { PastRounds } from './past-rounds.js';
import { type Statistics, summarise } from './statistics.js';

const ROUNDS_CHARTED = 20;
/** Skill is worked out when it is asked for, from the latest round back. */
const TIME_LIMIT_MS = { oneRound: 2_000, chart: 3_000, afterFirstRounds: 1_000 };
const MAX_SLOW_RULES = 2;
const FIRST_ROUNDS = 5;

export interface StatisticsReport {
  readonly statistics: Statistics;
  /** Of the latest rounds, oldest first. */
  readonly skills: readonly { readonly date: string; readonly skill: number }[];
  readonly warnings: readonly string[];
}

/** A finished round in a list to choose from. */
export interface PastEntry {
  readonly id: string;
  readonly game: GameName;
  readonly description: string;
}

/** The finished rounds, as they stand now. Without a data folder there are none. */
@injectable()
export class Records {
  constructor(
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(PastRounds) private readonly past: PastRounds,
    @inject(Clock) private readonly clock: Clock,
    @inject(RoundLog) @optional() private readonly log?: RoundLog,
  ) {}

  statistics(): Statistics {
    return summarise(this.read().rounds, this.launcher.games, this.clock());
  }

  async report(roundsCharted: number = ROUNDS_CHARTED): Promise<StatisticsReport> {
    const { rounds, warnings } = this.read();
    const skills = roundsCharted > 0 ? await this.chart(rounds, roundsCharted) : [];
    return { statistics: summarise(rounds, this.launcher.games, this.clock()), skills, warnings };
  }

  /** Rules under which a round takes too long are left out, and their time is not counted. */
  private async chart(
    rounds: readonly FinishedRound[],
    most: number,
  ): Promise<StatisticsReport['skills']> {
    const skills: StatisticsReport['skills'][number][] = [];
    const slowRules = new Set<string>();
    let spent = 0;
    for (const round of rounds
      .filter(({ settings }) => settings)
      .slice(-5 * ROUNDS_CHARTED)
      .reverse()) {
      const isEnough =
        skills.length === most ||
        spent > TIME_LIMIT_MS[skills.length < FIRST_ROUNDS ? 'chart' : 'afterFirstRounds'];
      if (isEnough || slowRules.size > MAX_SLOW_RULES) break;
      if (slowRules.has(round.rules)) continue;
      const start = steadyTime();
      const hasTime = (): boolean => steadyTime() - start < TIME_LIMIT_MS.oneRound;
      const skill = await this.past.skill(round, hasTime);
      if (skill !== undefined) skills.unshift({ date: localDate(round.at), skill });
      if (hasTime()) spent += steadyTime() - start;
      else slowRules.add(round.rules);
    }
    return skills;
  }

  /** Latest first, without the puzzles. */
  finished(): FinishedRound[] {
    return this.read()
      .rounds.filter(({ puzzle }) => !puzzle)
      .reverse();
  }

  /** As many as a menu shows. */
  latest(wording: Wording, game?: GameName): PastEntry[] {
    const rounds = this.finished().filter((round) => round.game === (game ?? round.game));
    return rounds.slice(0, 99).map((round) => ({
      id: round.id,
      game: round.game,
      description: describeFinished(round, wording),
    }));
  }

  private read(): LoggedRounds {
    return this.log?.read() ?? { rounds: [], warnings: [] };
  }
}

export function describeFinished(
  { at, game, rules, won, guesses, settings, daily, assisted }: FinishedRound,
  wording: Wording,
): string {
  const result = wording.say(won ? 'pastWon' : 'pastLost', { count: guesses });
  return [
    localDate(at),
    wording.say(game),
    result,
    ...(daily ? [wording.say('dailyOf', { date: daily })] : []),
    ...(assisted ? [wording.say('assisted')] : []),
    describeLabel(rules, wording),
    ...(settings ? [] : [wording.say('pastNoBoard')]),
  ].join(' · ');
}
