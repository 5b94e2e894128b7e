import type { GameName } from '../config/games.js';
import { sum } from '../core/lists.js';
import { capitalised } from '../core/text.js';
import type { StatisticsReport } from '../session/records/records.js';
import {
  type GameStatistics,
  describePuzzles,
  describeRecords,
} from '../session/records/statistics.js';
import type { Tally } from '../session/view.js';
import type { Wording } from '../wording/wording.js';
import { flow, wrap } from './layout.js';

/** With a line for where the data is kept and one for the prompt, this fills a screen of 24. */
const MAX_LINES = 21;
const COLUMNS = 76;
const SPARKS = '▁▂▃▄▅▆▇█';

/** The most played rules of each game, as far as they fit one screen. Plain output has them all. */
export function describeStatistics(
  { statistics, titles, skills }: StatisticsReport,
  plain: boolean,
  wording: Wording,
): string[] {
  const games = (Object.entries(statistics) as [GameName, GameStatistics][]).filter(
    ([, { played, puzzles }]) => played > 0 || puzzles,
  );
  if (games.length === 0) return [wording.say('noRoundsYet')];
  const figures = skills.map(({ skill }) =>
    plain ? ` ${skill}` : SPARKS[Math.min(7, Math.floor(skill / 12.5))],
  );
  const latest = plain ? '' : ` ${skills.at(-1)?.skill}`;
  const skill =
    skills.length > 0
      ? wrap(`${wording.say('skillOverTime')}: ${figures.join('').trim()}${latest}`, COLUMNS)
      : [];

  const describe = (rulesShown: number): string[] => {
    const count = sum(games.map(([, { byRules }]) => Math.max(0, byRules.length - rulesShown)));
    return [
      ...games.flatMap(([game, figures]) => [
        ...describeGame(game, figures, titles[game].slice(0, rulesShown), wording),
        '',
      ]),
      ...skill,
      ...(count > 0 ? [wording.say('moreNotShown', { count, command: 'stats --plain' })] : []),
    ];
  };
  if (plain) return describe(Infinity);
  return [6, 5, 4, 3, 2].map(describe).find(({ length }) => length <= MAX_LINES) ?? describe(1);
}

function describeGame(
  game: GameName,
  figures: GameStatistics,
  titles: readonly string[],
  wording: Wording,
): string[] {
  const describeTally = ({ played, won, lost, percent }: Tally & { percent: number }): string =>
    wording.say('tally', { played, won, lost, percent: wording.number(percent, 2) });

  const sections = figures.byRules.slice(0, titles.length).flatMap((group, index) => {
    const wins = group.histogram.flatMap((count, at) =>
      count > 0 ? [`${at + 1}: ${wording.number(count)}×`] : [],
    );
    const facts = [
      ...(figures.byRules.length > 1 ? [capitalised(describeTally(group))] : []),
      ...describeRecords(group, wording)
        .filter(([, value]) => value !== '0' && value !== wording.say('noTime'))
        .map((record) => record.join(': ')),
      ...(wins.length > 0 ? [`${wording.say('winsByGuesses')}: ${wins.join(', ')}`] : []),
    ];
    return [`  ${titles[index]}`, ...flow(facts, COLUMNS - 2, ' · ').map((line) => `    ${line}`)];
  });
  const name = wording.say(game);
  const heading =
    figures.played > 0
      ? `${name}: ${describeTally(figures)}`
      : wording.say('gameHasNoRounds', { name });
  return [heading, ...sections, ...describePuzzles(figures, wording).map((line) => `  ${line}`)];
}
