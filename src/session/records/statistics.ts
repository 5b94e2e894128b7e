import { localDate } from '../../core/clock.js';
import { sum, totalOf } from '../../core/lists.js';
import { percentage } from '../../core/text.js';
import { type FinishedRound, type GameName, LEVELS, type Level } from '../../store/recorder.js';
import type { PhraseKey } from '../../wording/keys.js';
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
  /** How many wins took 1, 2, 3, … guesses. */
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

export function summarise(
  rounds: readonly FinishedRound[],
  games: readonly GameName[],
  now: number,
): Statistics {
  const of = (game: GameName): GameStatistics => {
    const groups = new Map<string, FinishedRound[]>();
    const solving: FinishedRound[] = [];
    for (const round of rounds) {
      if (round.game !== game) continue;
      const rules = round.rules + OPPONENTS[round.maker];
      if (round.puzzle) solving.push(round);
      else if (!groups.get(rules)?.push(round)) groups.set(rules, [round]);
    }
    const byRules = [...groups].map(([rules, group]) => summariseRules(rules, group, now));
    const puzzles = tallyPuzzles(solving);
    return {
      ...tallyOf(sum(byRules.map(({ played }) => played)), sum(byRules.map(({ won }) => won))),
      byRules: byRules.sort((a, b) => b.played - a.played),
      ...(puzzles.length > 0 && { puzzles }),
    };
  };
  return Object.fromEntries(games.map((game) => [game, of(game)])) as Statistics;
}

function tallyPuzzles(rounds: readonly FinishedRound[]): PuzzleTally[] {
  return LEVELS.map((level) => {
    const played = rounds.filter(({ puzzle }) => puzzle === level);
    const solved = played.filter(({ won }) => won);
    const atOnce = solved.filter(({ guesses, assisted }) => guesses === 1 && !assisted).length;
    return { level, played: played.length, solved: solved.length, atOnce };
  }).filter(({ played }) => played > 0);
}

function tallyOf(played: number, won: number): Tally & { percent: number } {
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
  let [streak, bestStreak, wonRounds, assistedRounds] = [0, 0, 0, 0];
  let bestMs: number | undefined;
  for (const { won, guesses, assisted, daily, retry, late, ms } of rounds) {
    if (assisted) assistedRounds++;
    if (won) wonRounds++;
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
    if (won && daily && !late) daysWon.add(daily);
  }
  const wins = Array.from(histogram, (count) => count ?? 0);
  return {
    rules,
    ...tallyOf(rounds.length, wonRounds),
    assisted: assistedRounds,
    streak,
    bestStreak,
    dailyStreak: countDaysBack(daysWon, daysTried.has(localDate(now)), now),
    bestMs,
    histogram: wins,
    average: wins.length > 0 ? totalOf(wins) / sum(wins) : undefined,
    perfectAverage: PERFECT_AVERAGES[rules.replace(/, [\d,]+ guess(es)?|, set by a person/g, '')],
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

export const LEVEL_NAMES: Readonly<Record<Level, PhraseKey>> = {
  easy: 'levelEasy',
  normal: 'levelNormal',
  hard: 'levelHard',
};

export function describePuzzles({ puzzles = [] }: GameStatistics, wording: Wording): string[] {
  return puzzles.map(({ level, ...counts }) =>
    wording.say('puzzleTally', { level: wording.say(LEVEL_NAMES[level]), ...counts }),
  );
}
