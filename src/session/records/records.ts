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
/** Skill is worked out when it is asked for, from the latest round back. The first few get longer. */
const CHART_TIME_LIMIT_MS = { first: 3_000, rest: 150 };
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
    const skills: StatisticsReport['skills'][number][] = [];
    const start = steadyTime();
    const hasTime = (): boolean =>
      steadyTime() - start < CHART_TIME_LIMIT_MS[skills.length < FIRST_ROUNDS ? 'first' : 'rest'];
    for (const round of rounds
      .filter(({ settings }) => settings)
      .slice(-5 * ROUNDS_CHARTED)
      .reverse()) {
      if (skills.length === roundsCharted || !hasTime()) break;
      const skill = await this.past.skill(round, hasTime);
      if (skill !== undefined) skills.unshift({ date: localDate(round.at), skill });
    }
    return { statistics: summarise(rounds, this.launcher.games, this.clock()), skills, warnings };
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
