import { range, repeated } from '../../core/lists.js';
import { printable } from '../../core/text.js';
import { type Draft, slotAtCursor } from '../../mastermind/game/draft.js';
import { allMarksOf, hasTiles, shadeOfTile } from '../../mastermind/game/marks.js';
import type { MastermindView, RowView, BoardInfo } from '../../mastermind/game/view.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';
import { type Area, type Size, type Span, widthOfSpans } from '../grid.js';
import { cutTo, flow, widest, wrap } from '../layout.js';
import { BOLD, FAINT, IVORY, WOOD } from '../paint.js';
import type { Canvas } from '../presenter.js';
import { banner, drawRules, drawTile, labelLine, type Tile } from '../tiles.js';
import { arrange, type Arrangement, labelOfPeg, lastLineOfRows } from './arrangement.js';
import { legendLines, marksLine } from './legend.js';
import { verdictSpan } from './review.js';

const WIDE_REPLY = 16;

/** Draws one picture of the board. `draft` is the row that is being built. */
export class BoardDrawing {
  /** By width, because the search for a layout asks for the same ones again. */
  private readonly legends = new Map<number, Span[][]>();
  private readonly layout: Arrangement;

  constructor(
    private readonly view: MastermindView,
    private readonly draft: Draft | undefined,
    private readonly canvas: Canvas,
    private readonly wording: Wording,
  ) {
    const { grid, hiddenRows = 0 } = canvas;
    const arrangeIn = (rows: number): Arrangement =>
      arrange(view.table, { columns: grid.columns, rows }, (width) => this.legend(width).length);
    const layout = arrangeIn(grid.rows);
    // During play the board holds still, but a review must not hide the rows that it is about.
    const isInTheWay =
      view.review && lastLineOfRows(layout, view.rows.length) >= grid.rows - hiddenRows;
    this.layout = isInTheWay ? arrangeIn(grid.rows - hiddenRows) : layout;
  }

  /** `rules` show until the first guess. */
  draw(rules: readonly string[]): void {
    const { view, layout, wording } = this;
    const { grid } = this.canvas;
    const { stack, stacks, rowsPerStack, size } = layout;
    const inSight = Math.min(view.table.guesses, stacks * rowsPerStack);
    const latest = Math.max(
      0,
      Math.min(view.table.guesses, view.rows.length + (view.ending ? 0 : 1)) - inSight,
    );
    // The review's lesson is about its weakest row, so that stays in sight.
    const weakest = view.review?.findIndex((row) => row.weakest) ?? -1;
    const first = weakest < 0 ? latest : Math.min(latest, weakest);
    for (const at of range(inSight)) {
      const x = stack.x + Math.floor(at / rowsPerStack) * stack.columns;
      this.drawRow(first + at, x, stack.y + (at % rowsPerStack) * size.down);
    }
    this.drawSecret();
    if (first > 0 && !view.ending)
      this.besideSecret([`▲ ${wording.say('moreAbove', { count: first })}`, FAINT]);

    const legend = this.legend(layout.legend.columns);
    grid.centre(layout.legend, legend);
    if (view.rows.length > 0 || view.pending || view.ending) return;
    const area = this.areaForRules(legend.length);
    if (area.rows < 3) return;
    grid.clear(area);
    drawRules(grid, area, rules);
  }

  private legend(columns: number): Span[][] {
    const { legends, view, canvas, wording } = this;
    if (!legends.has(columns))
      legends.set(columns, legendLines(view, columns, canvas.hasColours, wording));
    return legends.get(columns)!;
  }

  /** Below the legend, or else over rows that are still empty. */
  private areaForRules(legendHeight: number): Area {
    const { legend, isLegendBeside, stack, stacks, size } = this.layout;
    if (isLegendBeside)
      return { ...legend, y: legend.y + legendHeight + 1, rows: legend.rows - legendHeight - 1 };
    if (stacks > 1) return { ...stack, x: stack.x + stack.columns, columns: stack.columns };
    return { ...stack, y: stack.y + size.down + 1, rows: stack.rows - size.down - 1 };
  }

  private drawSecret(): void {
    const { table, secret, ending } = this.view;
    const covered: Tile = { label: '?', fill: WOOD, shape: this.shape };
    const tiles = secret?.code.map((colour) =>
      this.pegTile(colour, ending?.won ? 'exact' : undefined),
    );
    this.drawTiles(
      tiles ?? repeated(covered, table.pegs),
      this.layout.secret.x,
      this.layout.secret.y,
    );
    if (ending) this.besideSecret(banner(ending));
  }

  /** To its right if there is room, and otherwise below or in the corner. */
  private besideSecret(span: Span): void {
    const { grid } = this.canvas;
    const { secret, size, legend, isLegendBeside } = this.layout;
    const x = secret.x + this.view.table.pegs * size.across + 1;
    if (isLegendBeside && secret.x >= legend.x)
      grid.centre({ ...legend, y: legend.y - 1 }, [[span]]);
    else
      grid.write(
        Math.min(x, grid.columns - widthOfSpans([span])),
        secret.y + labelLine(size),
        span,
      );
  }

  private drawRow(index: number, x: number, y: number): void {
    const { rows, table, pending, ending, misScored } = this.view;
    const { pegsAt, replyAt, size } = this.layout;
    const { grid } = this.canvas;
    const row = rows[index];
    const isActive = index === rows.length && !ending;
    const draft = isActive ? this.draft : undefined;
    const number = misScored.includes(index + 1) ? '✗' : String(index + 1);
    grid.write(x, y + labelLine(size), [
      number.padStart(pegsAt - 1),
      isActive || number === '✗' ? BOLD : FAINT,
    ]);

    const slots =
      row?.code ??
      draft?.slots ??
      (isActive ? pending?.code : undefined) ??
      repeated(null, table.pegs);
    const tiles = slots.map((colour, slot) => ({
      ...this.pegTile(colour, row?.marks?.[slot]),
      hasCursor: draft && this.canvas.typed !== undefined && slot === slotAtCursor(draft),
    }));
    this.drawTiles(tiles, x + pegsAt, y);
    for (const slot of draft?.held ?? []) {
      const [right, down] = size.bottom
        ? [size.width >> 1, labelLine(size) + 1]
        : [size.width - 1 + Number(size.width < 3), 0];
      grid.write(x + pegsAt + slot * size.across + right, y + down, ['↓', BOLD]);
    }
    if (row) this.drawReply(row, index, x + replyAt, y);
  }

  private drawReply(row: RowView, index: number, x: number, y: number): void {
    const { view, wording } = this;
    const { size, stack, replyAt } = this.layout;
    const columns = stack.columns - replyAt - 1;
    const height = Math.min(3, size.down);
    const marks = row.marks ? marksLine(allMarksOf(row), view.table, columns) : [];
    // With one line to a row, words share it with the marks.
    const indent = height === 1 && row.marks ? widthOfSpans(marks) + 1 : 0;
    const room = {
      columns: columns - indent,
      rows: height - Number(height > 1 && row.marks !== undefined),
    };
    // Narrow words often take two lines, so there the marks always stand a line higher.
    const isNarrow = columns < WIDE_REPLY && !hasTiles(view.table);
    const review = view.review?.[index];
    const verdict = review ? [[verdictSpan(review, wording)]] : [];
    // Without marks, the words are the reply, and have to stay beside the verdict.
    const words =
      review && row.marks
        ? verdict
        : [
            ...verdict,
            ...replyLines(row, view.table, { ...room, rows: room.rows - verdict.length }),
          ];
    const lines =
      indent > 0
        ? [[...marks, [' '] as Span, ...(words[0] ?? [])]]
        : [...(row.marks ? [marks] : []), ...words];
    const top = y + (words.length > 1 || isNarrow ? 0 : labelLine(size));
    lines.forEach((spans, at) => this.canvas.grid.write(x, top + at, ...spans));
  }

  private drawTiles(tiles: readonly Tile[], x: number, y: number): void {
    const { size } = this.layout;
    tiles.forEach((tile, at) => drawTile(this.canvas, x + at * size.across, y, size, tile));
  }

  private get shape(): Tile['shape'] {
    return hasTiles(this.view.table) ? 'square' : 'round';
  }

  private pegTile(colour: number | null, mark: Mark | undefined): Tile {
    const { table } = this.view;
    const { size } = this.layout;
    const { shape } = this;
    if (colour === null) return { label: shape === 'square' && size.top ? '' : '•', shape };
    const face = table.faces[colour]!;
    const fill = mark && shape === 'square' ? shadeOfTile(mark, table) : (face.hex ?? IVORY);
    return { label: labelOfPeg(face, size), fill, shape };
  }
}

/** The Feedback's own words if they fit, and else how many marks there are of each label. */
function replyLines(
  { reply, marks }: RowView,
  table: BoardInfo,
  { columns, rows }: Size,
): Span[][] {
  if (columns < 4 || (marks && hasTiles(table))) return [];
  const text = printable(reply);
  const countsOf = (shown: readonly Mark[]): string[] =>
    (['exact', 'partial'] as const).flatMap((kind) => {
      const count = shown.filter((mark) => mark === kind).length;
      return count ? [cutTo(`${count} ${printable(table.feedbackLabels[kind])}`, columns)] : [];
    });
  // Either every row has words or none has.
  if (marks && flow(countsOf(['exact', 'partial']), columns).length > rows) return [];
  const counts = countsOf(marks ?? []);
  const forms = [
    flow(text.split(/\n|(?<=,) /), columns),
    flow(counts, columns, ', '),
    flow(counts, columns),
    wrap(text, columns),
  ];
  const fitting = forms.find(
    (lines) => lines.length > 0 && lines.length <= rows && widest(lines) <= columns,
  );
  const cutShort = wrap(text, columns - 1)
    .slice(0, rows)
    .map((line, at) => (at === rows - 1 ? `${line}…` : line));
  return (fitting ?? cutShort).map((line) => [[line, marks && FAINT]]);
}
