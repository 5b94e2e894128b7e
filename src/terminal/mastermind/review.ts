import { repeated } from '../../core/lists.js';
import { printable } from '../../core/text.js';
import type { MastermindView } from '../../mastermind/game/view.js';
import type { RowReview } from '../../mastermind/review/reviewer.js';
import {
  describeBest,
  describeChance,
  describeNarrowing,
  explainReview,
  summariseReview,
  weakestRow,
} from '../../mastermind/review/wording.js';
import { isRetry } from '../../session/standing.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import { widest, widthOf } from '../layout.js';
import type { Paint } from '../paint.js';

/** The line of the frame that holds the covered secret, where the headings go. */
const HEADING_LINE = 1;

interface Column {
  readonly heading: PhraseKey;
  cell(row: RowReview, wording: Wording): string | undefined;
}

/** Where the terminal is narrow, the last ones are left out. */
const COLUMNS: readonly Column[] = [
  { heading: 'skill', cell: ({ skill }) => String(skill) },
  {
    heading: 'columnLeft',
    cell: ({ after, estimated }, wording) => (estimated ? '~' : '') + wording.number(after),
  },
  { heading: 'columnBest', cell: ({ best }) => best },
  { heading: 'luck', cell: ({ luck }) => luck?.toString() },
  {
    heading: 'columnLost',
    cell: ({ perfect }, wording) => perfect && wording.number(perfect.lost, 2),
  },
];

/** A table whose lines stand beside the rows that `places` names. `undefined` if it cannot fit. */
export function drawReview(
  review: readonly RowReview[],
  places: readonly (readonly [index: number, line: number])[],
  columns: number,
  paint: Paint,
  wording: Wording,
): string[] | undefined {
  const weakest = weakestRow(review);
  let table = repeated('', review.length + 1);
  for (const column of COLUMNS) {
    const cells = review.map((row) => printable(column.cell(row, wording) ?? ''));
    if (cells.every((cell) => cell === '')) continue;
    const all = [wording.say(column.heading), ...cells];
    const wider = table.map(
      (line, at) => `${line}${' '.repeat(widest(all) - widthOf(all[at]!))}${all[at]}  `,
    );
    if (widest(wider) + 1 <= columns) table = wider;
  }
  if (table[0] === '') return undefined;
  const mark = `◄ ${wording.say('weakest')}`;
  const lines = [
    ...repeated('', Math.max(HEADING_LINE, (places[0]?.[1] ?? 0) - 2)),
    paint.bold(table[0]!),
  ];
  for (const [index, line] of places.filter(([row]) => row < review.length)) {
    const text = table[index + 1]!;
    lines[line] =
      index === weakest ? paint.bold(text + (widthOf(text + mark) <= columns ? mark : '◄')) : text;
  }
  return Array.from(lines, (line) => line ?? '');
}

export function describeRows(review: readonly RowReview[], wording: Wording): string[] {
  return review.flatMap((row, index) => [
    wording.say(row.luck === undefined ? 'rowSkill' : 'rowSkillAndLuck', {
      row: index + 1,
      guess: row.guess,
      skill: row.skill,
      luck: row.luck ?? 0,
    }),
    `  ${describeNarrowing(row, wording)} ${describeChance(row, wording)}`,
    `  ${describeBest(row, wording)}`,
  ]);
}

export function tellReview(view: MastermindView, hasBoard: boolean, wording: Wording): string[] {
  const { review = [] } = view;
  return [
    summariseReview(review, wording),
    ...(hasBoard
      ? []
      : [...describeRows(review, wording), explainReview(review, wording).join(' ')]),
    wording.say(isRetry(view) ? 'typeBack' : 'typeRetry'),
  ];
}
