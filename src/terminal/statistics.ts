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
import { barChart, drawHistogram } from './charts.js';
import { flow, wrap } from './layout.js';

/** With a line for where the data is kept and one for the prompt, this fills a screen of 24. */
const MAX_LINES = 21;
const COLUMNS = 76;
const SKILL_BAR = { columns: 4, lines: 4 };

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
  const figures = skills.map(({ skill }) => skill);
  const describeSkill = (height: number): string[] => {
    const title = wording.say('skillOverTime');
    if (figures.length === 0) return [];
    if (plain) return wrap(`${title}: ${figures.join(' ')}`, COLUMNS);
    const chart = [
      ...barChart(figures, 100, height, SKILL_BAR.columns),
      figures.map((skill) => String(skill).padEnd(SKILL_BAR.columns)).join(''),
    ];
    return [title, ...chart.map((line) => `    ${line}`.trimEnd())];
  };
  const describe = (rulesShown: number, chartsShown: number, height: number): string[] => {
    const count = sum(games.map(([, { byRules }]) => Math.max(0, byRules.length - rulesShown)));
    return [
      ...games.flatMap(([game, figures]) => [
        ...describeGame(
          game,
          figures,
          titles[game].slice(0, rulesShown),
          game === games[0]![0] ? chartsShown : chartsShown - 1,
          wording,
        ),
        '',
      ]),
      ...describeSkill(height),
      ...(count > 0 ? [wording.say('moreNotShown', { count, command: 'stats --plain' })] : []),
    ];
  };
  if (plain) return describe(Infinity, 0, 0);
  // The first histogram is kept longest, and other rules give way to it.
  const forms = [6, 2, 1, 0].flatMap((charts) =>
    [6, 4, 2, 1].flatMap((rules) =>
      rules < charts ? [] : [SKILL_BAR.lines, 1].map((height) => describe(rules, charts, height)),
    ),
  );
  return forms.find(({ length }) => length <= MAX_LINES) ?? forms.at(-1)!;
}

function describeGame(
  game: GameName,
  figures: GameStatistics,
  titles: readonly string[],
  chartsShown: number,
  wording: Wording,
): string[] {
  const describeTally = ({ played, won, lost, percent }: Tally & { percent: number }): string =>
    wording.say('tally', { played, won, lost, percent: wording.number(percent, 2) });

  const sections = figures.byRules.slice(0, titles.length).flatMap((group, index) => {
    const wins = group.histogram.flatMap((count, at) =>
      count > 0 ? [`${at + 1}: ${wording.number(count)}×`] : [],
    );
    const chart =
      index < chartsShown && wins.length > 0
        ? [`  ${wording.say('winsByGuesses')}`, ...drawHistogram(group.histogram, false, wording)]
        : [];
    const facts = [
      ...(figures.byRules.length > 1 ? [capitalised(describeTally(group))] : []),
      ...describeRecords(group, wording)
        .filter(([, value]) => value !== '0' && value !== wording.say('noTime'))
        .map((record) => record.join(': ')),
      ...(wins.length > 0 && chart.length === 0
        ? [`${wording.say('winsByGuesses')}: ${wins.join(', ')}`]
        : []),
    ];
    return [
      `  ${titles[index]}`,
      ...flow(facts, COLUMNS - 2, ' · ').map((line) => `    ${line}`),
      ...chart.map((line) => `  ${line}`),
    ];
  });
  const name = wording.say(game);
  const heading =
    figures.played > 0
      ? `${name}: ${describeTally(figures)}`
      : wording.say('gameHasNoRounds', { name });
  return [heading, ...sections, ...describePuzzles(figures, wording).map((line) => `  ${line}`)];
}
