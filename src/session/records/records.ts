import { inject, injectable, optional } from 'inversify';
import { Clock, localDate, steadyTime } from '../../core/clock.js';
import { remembering } from '../../core/lists.js';
import type { FinishedRound, GameName } from '../../store/recorder.js';
import { type LatestFirst, RoundLog } from '../../store/round-log.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import { GameLauncher } from '../launcher.js';
import { describeLabel } from '../rules/describe-label.js';
import { PastRounds } from './past-rounds.js';
import { type Statistics, Summary } from './statistics.js';

const ROUNDS_CHARTED = 20;
/** Skill is worked out when it is asked for, from the latest round back. */
const TIME_LIMIT_MS = { oneRound: 2_000, chart: 3_000, afterFirstRounds: 1_000 };
const ROUNDS_IN_A_MENU = 99;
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
    const summary = new Summary();
    this.log?.read((round) => summary.add(round));
    return summary.statistics(this.launcher.games, this.clock());
  }

  async report(roundsCharted: number = ROUNDS_CHARTED): Promise<StatisticsReport> {
    const summary = new Summary();
    const recent: FinishedRound[] = [];
    const warnings = this.log?.read((round) => {
      summary.add(round);
      if (round.settings) keepLatest(recent, round, 5 * roundsCharted);
    });
    const skills = await this.chart(recent, roundsCharted);
    return {
      statistics: summary.statistics(this.launcher.games, this.clock()),
      skills,
      warnings: warnings ?? [],
    };
  }

  /** Rules under which a round takes too long are left out, and their time is not counted. */
  private async chart(
    rounds: readonly FinishedRound[],
    most: number,
  ): Promise<StatisticsReport['skills']> {
    const skills: StatisticsReport['skills'][number][] = [];
    const slowRules = new Set<string>();
    let spent = 0;
    for (const round of rounds.toReversed()) {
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

  /** Without the puzzles, which have no board. */
  finished(): LatestFirst {
    return this.log?.latestFirst(({ puzzle }) => !puzzle) ?? { count: 0, rounds: [] };
  }

  /** As many as a menu shows, latest first. */
  latest(wording: Wording, game?: GameName): PastEntry[] {
    const rounds: FinishedRound[] = [];
    this.log?.read((round) => {
      if (!round.puzzle && round.game === (game ?? round.game))
        keepLatest(rounds, round, ROUNDS_IN_A_MENU);
    });
    const describe = describerOfFinished(wording);
    return rounds
      .reverse()
      .map((round) => ({ id: round.id, game: round.game, description: describe(round) }));
  }
}

function keepLatest(rounds: FinishedRound[], round: FinishedRound, most: number): void {
  if (rounds.push(round) > most) rounds.shift();
}

/** Describes a round in a line. It words each result and label once, as a history may be very long. */
export function describerOfFinished(wording: Wording): (round: FinishedRound) => string {
  const say = remembering((key: PhraseKey) => wording.say(key));
  const wonIn = remembering((count: number) => wording.say('pastWon', { count }));
  const lostAfter = remembering((count: number) => wording.say('pastLost', { count }));
  const describeRules = remembering((label: string) => describeLabel(label, wording));
  return ({ at, game, rules, won, guesses, settings, daily, assisted }) =>
    [
      localDate(at),
      say(game),
      won ? wonIn(guesses) : lostAfter(guesses),
      daily && wording.say('dailyOf', { date: daily }),
      assisted && say('assisted'),
      describeRules(rules),
      !settings && say('pastNoBoard'),
    ]
      .filter(Boolean)
      .join(' · ');
}
