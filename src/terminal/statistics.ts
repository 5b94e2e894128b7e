import { capitalised } from '../core/text.js';
import type { StatisticsReport } from '../session/records/records.js';
import {
  type GameStatistics,
  describePuzzles,
  describeRecords,
} from '../session/records/statistics.js';
import { describeLabels } from '../session/rules/describe-label.js';
import type { Tally } from '../session/view.js';
import type { GameName } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import { drawHistogram } from './histogram.js';

export function describeStatistics(
  { statistics, skills }: StatisticsReport,
  plain: boolean,
  wording: Wording,
): string[] {
  const games = Object.entries(statistics).flatMap(([game, figures]) => [
    ...describeGame(game as GameName, figures, plain, wording),
    ...describePuzzles(figures, wording),
    '',
  ]);
  const bars = skills.map(
    ({ date, skill }) =>
      `  ${date}  ${String(skill).padStart(3)}  ${(plain ? '#' : '█').repeat(Math.round(0.4 * skill))}`,
  );
  return [...games, ...(bars.length > 0 ? [`${wording.say('skillOverTime')}:`, ...bars, ''] : [])];
}

function describeGame(
  game: GameName,
  figures: GameStatistics,
  plain: boolean,
  wording: Wording,
): string[] {
  const name = wording.say(game);
  if (figures.played === 0) return [wording.say('gameHasNoRounds', { name })];
  const describeTally = ({ played, won, lost, percent }: Tally & { percent: number }): string =>
    wording.say('tally', { played, won, lost, percent: wording.number(percent, 2) });
  const titles = describeLabels(
    figures.byRules.map(({ rules }) => rules),
    wording,
  );
  const sections = figures.byRules.flatMap((group, index) => {
    const histogram = [
      `${wording.say('winsByGuesses')}:`,
      ...drawHistogram(group.histogram, plain, wording),
    ];
    const lines = [
      capitalised(describeTally(group)),
      ...describeRecords(group, wording).map(([record, value]) => `${record}: ${value}`),
      ...(group.won > 0 ? histogram : []),
    ];
    return ['', titles[index]!, ...lines.map((line) => `  ${line}`)];
  });
  return [`${name}: ${describeTally(figures)}`, ...sections];
}
