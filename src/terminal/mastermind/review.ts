import type { Verdict } from '../../mastermind/review/row-review.js';
import { range } from '../../core/lists.js';
import type { BoardInfo, MastermindView } from '../../mastermind/game/view.js';
import type { RowReview } from '../../mastermind/review/row-review.js';
import { VERDICT_NAMES, explainRow, skillOf, worstRowOf } from '../../mastermind/review/wording.js';
import type { Code } from '../../parts/code.js';
import { isRetry } from '../../session/standing.js';
import type { Wording } from '../../wording/wording.js';
import { barChart } from '../charts.js';
import { type Size, type Span, paragraph, widthOfSpans } from '../grid.js';
import type { Key } from '../keyboard.js';
import { padded, widest, widthOf } from '../layout.js';
import { BOLD, FAINT, IVORY } from '../paint.js';

const VERDICT_SHADES: Readonly<Record<Verdict, string>> = {
  best: '#2fa44f',
  good: '#2f8fa4',
  weak: '#cf7a12',
  wasted: '#d92f35',
};
const STEPS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };
const MAX_CHART_LINES = 6;
const MAX_BAR_COLUMNS = 3;

/** Blank lines between all parts, only above the text, or none. Cramped leaves out the chart's key too. */
type Spacing = 'airy' | 'close' | 'solid' | 'cramped';

/** Which row of the review, or step of the solution, is being looked at. A review starts at the row that lost most. */
export class ReviewCursor {
  private moved?: { readonly items: readonly unknown[]; readonly index: number };

  selectedIn({ review, solution }: MastermindView): number | undefined {
    const items = review ?? solution;
    if (items && this.moved?.items === items) return this.moved.index;
    return review ? worstRowOf(review) : solution && 0;
  }

  /** As `Presenter.steer`. */
  take({ name, text }: Key, view: MastermindView): string | undefined {
    const items = view.review ?? view.solution;
    const selected = this.selectedIn(view);
    if (!items || selected === undefined) return undefined;
    if (text.toLowerCase() === 'r' && view.review && !isRetry(view))
      return `/retry ${selected + 1}`;
    if (!STEPS[name]) return undefined;
    this.moved = { items, index: Math.max(0, Math.min(items.length - 1, selected + STEPS[name])) };
    return '';
  }
}

export function verdictSpan({ verdict }: RowReview, wording: Wording): Span {
  return [
    ` ${wording.say(VERDICT_NAMES[verdict])} `,
    { fill: VERDICT_SHADES[verdict], bold: true },
  ];
}

/** The panel for one row. The charts get the lines that the words leave. */
export function reviewLines(
  { review, table }: MastermindView,
  index: number,
  { columns, rows }: Size,
  wording: Wording,
): Span[][] {
  const { title, possible, guesses, largest, notes } = explainRow(review!, index, wording);
  const nameWidth = widest(guesses.map(({ name }) => name)) + 1;
  const barWidth = Math.max(
    1,
    Math.min(
      MAX_BAR_COLUMNS,
      Math.floor(columns / Math.max(...guesses.map(({ parts }) => parts.length))),
    ),
  );

  const linesWith = (height: number, spacing: Spacing): Span[][] => {
    const gap = spacing === 'airy' ? [[]] : [];
    const charts = guesses.flatMap(({ name, code, parts, came, figure }, at): Span[][] => {
      const pegs: Span[] = [
        [padded(name, nameWidth), BOLD],
        ...pegSpans(code, table, columns - nameWidth),
      ];
      const ink = VERDICT_SHADES[at === 0 ? review![index]!.verdict : 'best'];
      // Where there are more replies than columns, each bar stands for its neighbours too.
      const stride = Math.ceil((parts.length * barWidth) / columns) || 1;
      const bars = barChart(
        parts.filter((_, place) => place % stride === 0),
        largest,
        height,
        barWidth,
      ).map((line): Span[] => [[line, { ink }]]);
      const marker: Span[][] =
        came === undefined || height === 0
          ? []
          : [[[`${' '.repeat(Math.floor(came / stride) * barWidth)}▲`, BOLD]]];
      const named =
        widthOfSpans(pegs) + widthOf(figure) < columns
          ? [[...pegs, [` ${figure}`] as Span]]
          : [pegs, ...paragraph(figure, columns)];
      return [...gap, ...named, ...bars, ...marker];
    });
    const isCramped = spacing === 'cramped';
    const key = isCramped ? [] : paragraph(wording.say('chartKey'), columns, FAINT);
    const text = [...notes, wording.say('roundSkill', { skill: skillOf(review!) })].join(
      spacing === 'airy' ? '\n' : ' ',
    );
    return [
      ...paragraph(`${title}. ${possible}.`, columns, BOLD),
      ...charts,
      ...key,
      ...(spacing === 'airy' || spacing === 'close' ? [[]] : []),
      ...paragraph(text, columns),
    ];
  };
  const heights = range(MAX_CHART_LINES).map((less) => MAX_CHART_LINES - less);
  const forms = [
    ...heights.slice(0, -1).map((height) => linesWith(height, 'airy')),
    ...heights.map((height) => linesWith(height, 'close')),
    linesWith(1, 'solid'),
    linesWith(1, 'cramped'),
  ];
  return forms.find(({ length }) => length <= rows) ?? linesWith(0, 'cramped');
}

function pegSpans(code: Code, { faces }: BoardInfo, columns: number): Span[] {
  const margin = 3 * code.length <= columns ? ' ' : '';
  return code.map((colour): Span => {
    const { symbol, key, hex = IVORY } = faces[colour]!;
    return [margin + (symbol ?? key) + margin, { fill: hex, bold: true }];
  });
}
