import { userFolder } from '../config/files.js';
import { capitalised, grouped } from '../core/text.js';
import { GAMES, type Tally } from '../game/game.js';
import { type GameStatistics, describeRecords, summarise } from '../game/statistics.js';
import { RoundLog } from '../store/round-log.js';
import { drawHistogram } from '../terminal/histogram.js';
import { isPlain, print, printError, printJson } from './process-streams.js';

export function stats(flags: { json?: boolean; plain?: boolean }): void {
  const folder = userFolder('data', process.env);
  const { rounds, warnings } = new RoundLog(folder).read();
  const statistics = summarise(rounds, Date.now());
  printError(...warnings);
  if (flags.json) return printJson(statistics);
  const plain = isPlain(process.stdout, flags.plain);
  for (const game of GAMES) print(...describeGame(capitalised(game), statistics[game], plain), '');
  print(`The data is kept in ${folder}`);
}

function describeTally({ played, won, lost, percent }: Tally & { percent: number }): string {
  return `played ${grouped(played)}, won ${grouped(won)}, lost ${grouped(lost)} (${percent.toFixed(2)}%)`;
}

function describeGame(title: string, game: GameStatistics, plain: boolean): string[] {
  if (game.played === 0) return [`${title}: no finished rounds yet.`];
  const sections = game.byRules.flatMap((figures) => [
    '',
    figures.rules,
    `  ${capitalised(describeTally(figures))}`,
    ...describeRecords(figures).map(([name, value]) => `  ${name}: ${value}`),
    ...(figures.won > 0
      ? [
          '  Wins, by number of guesses:',
          ...drawHistogram(figures.histogram, plain).map((line) => `  ${line}`),
        ]
      : []),
  ]);
  return [`${title}: ${describeTally(game)}`, ...sections];
}
