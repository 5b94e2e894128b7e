import { localDate } from '../core/clock.js';
import { percentage } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import type { Wording } from '../wording/wording.js';
import type { GameName, Tally } from './game.js';
import type { FinishedRound } from './recorder.js';

export interface RuleStatistics extends Tally {
  readonly rules: string;
  readonly percent: number;
  readonly assisted: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Days in a row, up to today or yesterday, whose puzzle was won at the first try. */
  readonly dailyStreak: number;
  readonly bestMs?: number;
  /** How many wins took 1, 2, 3, … guesses. */
  readonly histogram: readonly number[];
}

export interface GameStatistics extends Tally {
  readonly percent: number;
  readonly byRules: readonly RuleStatistics[];
}

export type Statistics = Readonly<Record<GameName, GameStatistics>>;

/** Every finished round, oldest first, and what went wrong in reading them. */
export interface History {
  read(): { readonly rounds: readonly FinishedRound[]; readonly warnings: readonly string[] };
}
export const History: Token<History> = token('History');

const OPPONENTS = {
  computer: '',
  human: ', set by a person',
  adversary: ', against the adversary',
};

export function summarise(
  rounds: readonly FinishedRound[],
  games: readonly GameName[],
  now: number,
): Statistics {
  const of = (game: GameName): GameStatistics => {
    const played = rounds.filter((round) => round.game === game);
    const groups = new Map<string, FinishedRound[]>();
    for (const round of played) {
      const rules = round.rules + OPPONENTS[round.maker];
      if (!groups.get(rules)?.push(round)) groups.set(rules, [round]);
    }
    const byRules = [...groups].map(([rules, group]) => summariseRules(rules, group, now));
    return { ...tallyOf(played), byRules: byRules.sort((a, b) => b.played - a.played) };
  };
  return Object.fromEntries(games.map((game) => [game, of(game)])) as Statistics;
}

function tallyOf(rounds: readonly FinishedRound[]): Tally & { percent: number } {
  const played = rounds.length;
  const won = rounds.filter((round) => round.won).length;
  return { played, won, lost: played - won, percent: Number(percentage(won, played)) };
}

function summariseRules(
  rules: string,
  rounds: readonly FinishedRound[],
  now: number,
): RuleStatistics {
  const histogram: number[] = [];
  const daysTried = new Set<string>();
  const daysWon = new Set<string>();
  let [streak, bestStreak] = [0, 0];
  let bestMs: number | undefined;
  for (const { won, guesses, assisted, daily, retry, ms } of rounds) {
    if (won) histogram[guesses - 1] = (histogram[guesses - 1] ?? 0) + 1;
    // A later try that ends before the first one has given the secret away, and spoils both.
    const isSpoilt = retry || (daily && daysTried.has(daily));
    if (daily) daysTried.add(daily);
    if (isSpoilt) continue;
    // An assisted win neither adds to a streak nor ends it.
    if (won && assisted) continue;
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (won) bestMs = Math.min(bestMs ?? ms, ms);
    if (won && daily) daysWon.add(daily);
  }
  return {
    rules,
    ...tallyOf(rounds),
    assisted: rounds.filter((round) => round.assisted).length,
    streak,
    bestStreak,
    dailyStreak: countDaysBack(daysWon, daysTried.has(localDate(now)), now),
    bestMs,
    histogram: Array.from(histogram, (wins) => wins ?? 0),
  };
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
  const { streak, bestStreak, dailyStreak, bestMs, assisted } = figures;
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
  ];
}
