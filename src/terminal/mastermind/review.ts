import { printable } from '../../core/text.js';
import type { BoardInfo, MastermindView } from '../../mastermind/game/view.js';
import type { RowReview, Verdict } from '../../mastermind/review/row-review.js';
import { VERDICT_NAMES, explainRow, skillOf, worstRowOf } from '../../mastermind/review/wording.js';
import type { Code } from '../../parts/code.js';
import { isRetry } from '../../session/standing.js';
import type { Wording } from '../../wording/wording.js';
import { type Span, widthOfSpans } from '../grid.js';
import type { Key } from '../keyboard.js';
import { cutTo, padded, widest, widthOf, wrap } from '../layout.js';
import { BOLD, FAINT, IVORY, type Style } from '../paint.js';

const VERDICT_INKS: Readonly<Record<Verdict, string>> = {
  best: '#2fa44f',
  good: '#2f8fa4',
  weak: '#cf7a12',
  wasted: '#d92f35',
};
const BARS = '▁▂▃▄▅▆▇█';
const STEPS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };
/** A panel this wide lies below the rows, where lines are scarce. */
const WIDE = 50;

/** Which row of the review is being looked at. It starts at the one that lost most. */
export class ReviewCursor {
  private moved?: { readonly review: readonly RowReview[]; readonly index: number };

  selectedIn({ review }: MastermindView): number | undefined {
    return review && (this.moved?.review === review ? this.moved.index : worstRowOf(review));
  }

  /** As `Presenter.steer`. */
  take({ name, text }: Key, view: MastermindView): string | undefined {
    const { review } = view;
    const selected = this.selectedIn(view);
    if (!review || selected === undefined) return undefined;
    if (text.toLowerCase() === 'r' && !isRetry(view)) return `/retry ${selected + 1}`;
    if (!STEPS[name]) return undefined;
    this.moved = {
      review,
      index: Math.max(0, Math.min(review.length - 1, selected + STEPS[name])),
    };
    return '';
  }
}

/** Stands beside a row's marks, in place of its reply in words. */
export function verdictSpan({ verdict }: RowReview, wording: Wording): Span {
  return [wording.say(VERDICT_NAMES[verdict]), { ink: VERDICT_INKS[verdict], bold: true }];
}

/** The panel for one row. */
export function reviewLines(
  { review, table }: MastermindView,
  index: number,
  columns: number,
  wording: Wording,
): Span[][] {
  const { title, possible, guesses, largest, notes } = explainRow(review!, index, wording);
  const text = (paragraph: string, style?: Style): Span[][] =>
    wrap(printable(paragraph), columns).map((line) => [[line, style]]);
  const nameWidth = widest(guesses.map(({ name }) => name)) + 1;
  const gap = columns < WIDE ? [[]] : [];

  const charts = guesses.flatMap(({ name, code, parts, figure }, at): Span[][] => {
    const pegs: Span[] = [[padded(name, nameWidth)], ...pegSpans(code, table, columns - nameWidth)];
    const bars = parts.map((size) => BARS[Math.ceil((BARS.length * size) / largest) - 1]).join('');
    const ink = VERDICT_INKS[at === 0 ? review![index]!.verdict : 'best'];
    const room = columns - widthOfSpans(pegs) - widthOf(figure) - 2;
    if (room >= 14) return [[...pegs, [` ${figure} `], [cutTo(bars, room), { ink }]]];
    return [...gap, pegs, [[cutTo(bars, columns), { ink }]], [[figure, FAINT]]];
  });
  const skill = wording.say('roundSkill', { skill: skillOf(review!) });
  if (columns >= WIDE)
    return [
      ...text(`${title} · ${possible}`, BOLD),
      ...charts,
      ...text([...notes, skill].join(' ')),
    ];
  return [
    ...text(title, BOLD),
    ...text(possible),
    ...charts,
    [],
    ...notes.flatMap((note) => text(note)),
    ...text(skill, FAINT),
  ];
}

function pegSpans(code: Code, { faces }: BoardInfo, columns: number): Span[] {
  const margin = 3 * code.length <= columns ? ' ' : '';
  return code.map((colour): Span => {
    const { symbol, key, hex = IVORY } = faces[colour]!;
    return [margin + (symbol ?? key) + margin, { fill: hex, bold: true }];
  });
}

/** The same as lines of text, for one row. */
export function reviewInWords(
  review: readonly RowReview[],
  index: number,
  wording: Wording,
): string[] {
  const { title, possible, guesses, notes } = explainRow(review, index, wording);
  const splits = guesses.map(({ name, text, figure }) => `${name}: ${text}, ${figure}.`);
  return [`${title}. ${possible}.`, splits.join(' '), notes.join(' ')].map((line) => `  ${line}`);
}
