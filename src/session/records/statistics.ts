import { type GameName, LEVELS, LEVEL_NAMES, type Level } from '../../config/games.js';
import type { Seats } from '../../config/players.js';
import { localDate } from '../../core/clock.js';
import { sum, totalOf } from '../../core/lists.js';
import { percentage } from '../../core/text.js';
import type { FinishedRound } from '../../store/recorder.js';
import type { Wording } from '../../wording/wording.js';
import type { Tally } from '../view.js';

export interface RuleStatistics extends Tally {
  readonly rules: string;
  readonly percent: number;
  readonly assisted: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Days in a row, up to today or yesterday, whose puzzle was won at the first try. */
  readonly dailyStreak: number;
  readonly bestMs?: number;
  /** How many unassisted wins took 1, 2, 3, … guesses. */
  readonly histogram: readonly number[];
  /** The guesses of a win, on average, and what perfect play averages where that is published. */
  readonly average?: number;
  readonly perfectAverage?: number;
}

export interface GameStatistics extends Tally {
  readonly percent: number;
  readonly byRules: readonly RuleStatistics[];
  /** For each level that has been played. They count nowhere else. */
  readonly puzzles?: readonly PuzzleTally[];
}

export interface PuzzleTally {
  readonly level: Level;
  readonly played: number;
  readonly solved: number;
  /** With the first answer, and no hint. */
  readonly atOnce: number;
}

export type Statistics = Readonly<Record<GameName, GameStatistics>>;

/** The least totals over all secrets, from Koyama and Lai, and Slovesnov. `analyse --strategy optimal` proves each. */
const PERFECT_AVERAGES: Readonly<Record<string, number>> = {
  '4 pegs, 6 colours': 5625 / 1296,
  '4 pegs, 10 digits, no repeats': 26274 / 5040,
};

const OPPONENTS = {
  computer: '',
  human: ', set by a person',
  adversary: ', against the adversary',
};

/** What the statistics of a label are kept under, against this maker. */
export function groupOf(label: string, maker: Seats['maker']): string {
  return label + OPPONENTS[maker];
}

/** Adds rounds up one at a time, oldest first, and keeps none of them. */
export class Summary {
  /** For each game, its totals by opponent and label. */
  private readonly totals = new Map<GameName, Map<string, RuleTotals>>();
  private readonly puzzles = new Map<string, PuzzleTally>();

  add(round: FinishedRound): void {
    const { game, puzzle } = round;
    if (puzzle) return this.addPuzzle(round, puzzle);
    if (!this.totals.has(game)) this.totals.set(game, new Map());
    const byRules = this.totals.get(game)!;
    const rules = groupOf(round.rules, round.maker);
    if (!byRules.has(rules)) byRules.set(rules, new RuleTotals());
    byRules.get(rules)!.add(round);
  }

  statistics(games: readonly GameName[], now: number): Statistics {
    const of = (game: GameName): GameStatistics => {
      const byRules = [...(this.totals.get(game) ?? [])].map(([rules, totals]) =>
        totals.statistics(rules, now),
      );
      const puzzles = LEVELS.flatMap((level) => this.puzzles.get(`${game} ${level}`) ?? []);
      return {
        ...tallyOf(sum(byRules.map(({ played }) => played)), sum(byRules.map(({ won }) => won))),
        byRules: byRules.sort((a, b) => b.played - a.played),
        ...(puzzles.length > 0 && { puzzles }),
      };
    };
    return Object.fromEntries(games.map((game) => [game, of(game)])) as Statistics;
  }

  private addPuzzle({ game, won, guesses, assisted }: FinishedRound, level: Level): void {
    const { played = 0, solved = 0, atOnce = 0 } = this.puzzles.get(`${game} ${level}`) ?? {};
    this.puzzles.set(`${game} ${level}`, {
      level,
      played: played + 1,
      solved: solved + Number(won),
      atOnce: atOnce + Number(won && guesses === 1 && !assisted),
    });
  }
}

function tallyOf(played: number, won: number): Tally & { percent: number } {
  return { played, won, lost: played - won, percent: Number(percentage(won, played)) };
}

class RuleTotals {
  private readonly histogram: number[] = [];
  private readonly daysTried = new Set<string>();
  private readonly daysWon = new Set<string>();
  private played = 0;
  private won = 0;
  private assisted = 0;
  private streak = 0;
  private bestStreak = 0;
  private bestMs?: number;

  add({ won, guesses, assisted, daily, retry, late, ms }: FinishedRound): void {
    const { histogram, daysTried } = this;
    // Earlier releases logged later tries too. One that ended before the first has spoilt both.
    const isSpoilt = retry || (daily && daysTried.has(daily));
    if (daily) daysTried.add(daily);
    this.played++;
    if (assisted) this.assisted++;
    if (won) this.won++;

    // An assisted win neither adds to a streak nor ends it.
    if (isSpoilt || (won && assisted)) return;
    if (won) histogram[guesses - 1] = (histogram[guesses - 1] ?? 0) + 1;
    this.streak = won ? this.streak + 1 : 0;
    this.bestStreak = Math.max(this.bestStreak, this.streak);
    if (won) this.bestMs = Math.min(this.bestMs ?? ms, ms);
    if (won && daily && !late) this.daysWon.add(daily);
  }

  statistics(rules: string, now: number): RuleStatistics {
    const { assisted, streak, bestStreak, bestMs } = this;
    const wins = Array.from(this.histogram, (count) => count ?? 0);
    return {
      rules,
      ...tallyOf(this.played, this.won),
      assisted,
      streak,
      bestStreak,
      dailyStreak: countDaysBack(this.daysWon, this.daysTried.has(localDate(now)), now),
      bestMs,
      histogram: wins,
      average: wins.length > 0 ? totalOf(wins) / sum(wins) : undefined,
      perfectAverage: PERFECT_AVERAGES[rules.replace(/, [\d,]+ guess(es)?|, set by a person/g, '')],
    };
  }
}

/** Steps by calendar day from noon, since not every day has 24 hours. */
function countDaysBack(days: ReadonlySet<string>, triedToday: boolean, now: number): number {
  const day = new Date(now);
  day.setHours(12);
  if (!triedToday) day.setDate(day.getDate() - 1);
  let count = 0;
  for (; days.has(localDate(day.getTime())); day.setDate(day.getDate() - 1)) count++;
  return count;
}

/** The figures beside the histogram, named as both front ends show them. */
export function describeRecords(
  figures: RuleStatistics,
  wording: Wording,
): [name: string, value: string][] {
  const { streak, bestStreak, dailyStreak, bestMs, assisted, average, perfectAverage } = figures;
  const averages = (
    average
      ? ([
          ['averageGuesses', average],
          ['perfectAverage', perfectAverage],
        ] as const)
      : []
  ).flatMap(([name, value]): [string, string][] =>
    value ? [[wording.say(name), wording.number(value, 2)]] : [],
  );
  const seconds = (bestMs ?? 0) / 1000;
  const time =
    seconds < 60
      ? wording.say('seconds', { seconds: wording.number(seconds, 1) })
      : wording.say('minutes', {
          minutes: Math.floor(seconds / 60),
          seconds: Math.floor(seconds % 60),
        });
  return [
    [wording.say('currentStreak'), wording.number(streak)],
    [wording.say('bestStreak'), wording.number(bestStreak)],
    [wording.say('dailyStreak'), wording.number(dailyStreak)],
    [wording.say('bestTime'), bestMs === undefined ? wording.say('noTime') : time],
    [wording.say('assisted'), wording.number(assisted)],
    ...averages,
  ];
}

export function describePuzzles({ puzzles = [] }: GameStatistics, wording: Wording): string[] {
  return puzzles.map(({ level, ...counts }) =>
    wording.say('puzzleTally', { level: wording.say(LEVEL_NAMES[level]), ...counts }),
  );
}
