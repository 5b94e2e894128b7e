import { GAME_NAMES, type GameName } from '../../config/games.js';
import type { Seats } from '../../config/players.js';
import { type Clock, localDate } from '../../core/clock.js';
import { remembering } from '../../core/lists.js';
import type { Task } from '../../core/task.js';
import type { FinishedRound } from '../../store/recorder.js';
import type { RoundLog } from '../../store/round-log.js';
import { explainUnread } from '../../store/store.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Editions } from '../editions.js';
import { describeLabels, titleOfRules } from '../rules/describe-label.js';
import type { PastRounds } from './past-rounds.js';
import { type RuleStatistics, type Statistics, Summary, groupOf } from './statistics.js';

/** Skill is worked out when it is asked for, so the chart is short. */
const ROUNDS_CHARTED = 10;
const ROUNDS_IN_A_MENU = 99;
const MAX_LINES_NAMED = 10;

export interface StatisticsReport {
  readonly statistics: Statistics;
  /** For each game, what to call each entry of its `byRules`. */
  readonly titles: Readonly<Record<GameName, readonly string[]>>;
  /** Of the latest rounds, oldest first. */
  readonly skills: readonly { readonly date: string; readonly skill: number }[];
  readonly warnings: readonly string[];
}

interface Finished {
  readonly rounds: readonly FinishedRound[];
  readonly warnings: readonly string[];
}

/** A finished round in a list to choose from. */
export interface PastEntry {
  readonly id: string;
  readonly game: GameName;
  readonly description: string;
}

/** The finished rounds, as they stand now. Without a data folder there are none. */
export class Records {
  constructor(
    private readonly past: PastRounds,
    private readonly clock: Clock,
    private readonly editions: Editions,
    private readonly log?: RoundLog,
  ) {}

  statistics(rounds: readonly FinishedRound[] = this.read().rounds): Statistics {
    const summary = new Summary();
    for (const round of rounds) summary.add(round);
    return summary.statistics(GAME_NAMES, this.clock());
  }

  /** `undefined` if there are none, or the log cannot be read. */
  *underRules(
    game: GameName,
    label: string,
    maker: Seats['maker'],
  ): Task<RuleStatistics | undefined> {
    try {
      const { rounds = [] } =
        (this.log && (yield* this.log.readGradually(JSON.stringify(label)))) ?? {};
      return this.statistics(rounds)[game].byRules.find(
        ({ rules }) => rules === groupOf(label, maker),
      );
    } catch {
      return undefined;
    }
  }

  async report(roundsCharted: number = ROUNDS_CHARTED): Promise<StatisticsReport> {
    const { rounds, warnings } = this.read();
    const recent = rounds
      .filter(({ settings, assisted, maker }) => settings && !assisted && maker !== 'human')
      .slice(-5 * ROUNDS_CHARTED);
    const statistics = this.statistics(rounds);
    const titles = this.editions.games.map((game) => {
      const labels = statistics[game.name].byRules.map(({ rules }) => rules);
      return [game.name, describeLabels(labels, game, this.editions.wording)];
    });
    return {
      statistics,
      titles: Object.fromEntries(titles) as StatisticsReport['titles'],
      skills: await this.chart(recent, roundsCharted),
      warnings,
    };
  }

  private async chart(
    rounds: readonly FinishedRound[],
    most: number,
  ): Promise<StatisticsReport['skills']> {
    const skills: StatisticsReport['skills'][number][] = [];
    for (const round of rounds.toReversed()) {
      if (skills.length === most) break;
      const skill = await this.past.skill(round);
      if (skill !== undefined) skills.unshift({ date: localDate(round.at), skill });
    }
    return skills;
  }

  /** Latest first, and without the puzzles, which have no board. */
  finished(): Finished {
    const { rounds, warnings } = this.read();
    return { rounds: rounds.filter(({ puzzle }) => !puzzle).reverse(), warnings };
  }

  /** As many as a menu shows. */
  latest(game?: GameName): Promise<PastEntry[]> {
    const rounds = this.finished().rounds.filter((round) => round.game === (game ?? round.game));
    return this.withSecrets(rounds.slice(0, ROUNDS_IN_A_MENU));
  }

  /** Each round is played again for its secret, so this is for a few. */
  async withSecrets(rounds: readonly FinishedRound[]): Promise<PastEntry[]> {
    const describe = describerOfFinished(this.editions);
    const entries: PastEntry[] = [];
    for (const round of rounds) {
      const transcript = await this.past.transcript(round);
      entries.push({
        id: round.id,
        game: round.game,
        description: describe(round, transcript.ok ? transcript.value.secret : undefined),
      });
    }
    return entries;
  }

  private read(): Finished {
    const { log } = this;
    const { wording } = this.editions;
    if (!log) return { rounds: [], warnings: [] };
    try {
      const { rounds, damaged } = log.read();
      const lines =
        damaged.slice(0, MAX_LINES_NAMED).join(', ') +
        (damaged.length > MAX_LINES_NAMED ? ', …' : '');
      const values = { count: damaged.length, file: log.file, lines };
      return {
        rounds,
        warnings: damaged.length > 0 ? [wording.say('damagedRecords', values)] : [],
      };
    } catch (error) {
      throw new Error(explainUnread(log.file, error, wording), { cause: error });
    }
  }
}

/** Describes a round in a line. It words each result and label once, as a history may be very long. */
export function describerOfFinished(
  editions: Editions,
): (round: FinishedRound, secret?: string) => string {
  const { wording } = editions;
  const say = remembering((key: PhraseKey) => wording.say(key));
  const wonIn = remembering((count: number) => wording.say('pastWon', { count }));
  const lostAfter = remembering((count: number) => wording.say('pastLost', { count }));
  const describeRules = remembering((game: GameName) =>
    remembering((label: string) => titleOfRules(label, editions.game(game), wording)),
  );
  return ({ at, game, rules, won, guesses, settings, daily, assisted }, secret) =>
    [
      localDate(at),
      say(game),
      secret,
      won ? wonIn(guesses) : lostAfter(guesses),
      daily && wording.say('dailyOf', { date: daily }),
      assisted && say('assisted'),
      describeRules(game)(rules),
      !settings && say('pastNoBoard'),
    ]
      .filter(Boolean)
      .join(' · ');
}
