import { printable } from '../../core/text.js';
import type { HangmanView } from '../../hangman/view.js';
import type { Wording } from '../../wording/wording.js';
import { finishLines } from '../finish.js';
import type { Size, Span } from '../grid.js';
import { wrap, wrapAll } from '../layout.js';
import { BOLD, FAINT, GREEN, IVORY, WOOD } from '../paint.js';
import type { Canvas } from '../presenter.js';
import {
  type Keycap,
  type Tile,
  type TileSize,
  drawMessages,
  drawTiles,
  keyboardLines,
  tileSizesFor,
} from '../tiles.js';
import { drawFigure } from './figure.js';

const GALLOWS: readonly string[] = [
  '  ┏━━━━━━━━┯━   ',
  '  ┃╱       │    ',
  '  ┃             ',
  '  ┃             ',
  '  ┃             ',
  '  ┃             ',
  '  ┃             ',
  '━━┻━━━━━        ',
];
/** The first free cell below the rope. */
const ROPE_END = { row: 2, column: 11 };
const RED = '#d92f35';
const PANEL_COLUMNS = 44;
const GAP = 3;

/** The gallows with the keyboard beside it, and below them the word. */
export function drawHangman(view: HangmanView, canvas: Canvas, wording: Wording): void {
  const { grid } = canvas;
  const width = GALLOWS[0]!.length;
  const columns = Math.min(PANEL_COLUMNS, grid.columns - width - GAP - 1);
  const keyboard = keyboardLines(keysOf(view), columns, canvas.hasColours, wording);
  const above = Math.max(GALLOWS.length, keyboard.length + 2);
  const word = arrangeWord(view, { columns: grid.columns - 2, rows: grid.rows - above - 2 });
  const notes = Math.max(1, Math.min(4, grid.rows - above - word.height - 2));
  const gap = Number(notes > 2);
  const x = (grid.columns - width - GAP - columns) >> 1;
  const y = Math.max(0, (grid.rows - above - gap - word.height - notes) >> 1);

  GALLOWS.forEach((line, at) => grid.write(x, y + at, [line, { ink: WOOD }]));
  for (const [row, column, text] of drawFigure(view.figure))
    grid.write(x + ROPE_END.column + column, y + ROPE_END.row + row, [
      text,
      view.missesLeft > 0 ? BOLD : { ink: RED, bold: true },
    ]);

  const spaced =
    2 * keyboard.length + 2 <= above ? keyboard.flatMap((line) => [line, []]) : [...keyboard, []];
  const panel = view.ending
    ? finishLines(view.ending, canvas.finish, { columns, rows: above + gap }, wording)
    : [...spaced, missesLine(view, wording)];
  const area = { x: x + width + GAP, y: y + Math.max(0, (above - panel.length + 1) >> 1), columns };
  if (view.ending) grid.writeLines(area, panel);
  else grid.centre(area, panel);

  word.lines.forEach((tiles, line) => {
    const start = {
      x: (grid.columns - tiles.length * (word.size.width + 1) + 1) >> 1,
      y: y + above + gap + line * word.size.down + word.size.rim,
    };
    drawTiles(canvas, start, word.size, view.isRightToLeft ? tiles.toReversed() : tiles);
  });
  const below = { x: 1, y: y + above + gap + word.height + gap, columns: grid.columns - 2 };
  grid.centre(below, notesOn(view, below.columns, wording).slice(0, notes));
  drawMessages(
    grid,
    { ...below, y: 0, rows: grid.rows },
    wrapAll(canvas.messages ?? [], below.columns),
  );
}

function keysOf({ alphabet, tried, missed }: HangmanView): Keycap[] {
  return alphabet.map((letter) => {
    if (missed.includes(letter)) return { letter, sign: '✗' };
    return tried.includes(letter) ? { letter, fill: GREEN, sign: '✓' } : { letter, fill: IVORY };
  });
}

function missesLine({ missesLeft, missesAllowed }: HangmanView, wording: Wording): Span[] {
  return [
    [`${wording.say('missesLeftLabel')} ${missesLeft}  `],
    ['●'.repeat(missesLeft), { ink: missesLeft > 1 ? GREEN : RED }],
    ['○'.repeat(missesAllowed - missesLeft), FAINT],
  ];
}

/** The clue and the words that were guessed in vain, or until the first move the rules. */
function notesOn(
  { category, clue, wrongWords, tried, instructions }: HangmanView,
  columns: number,
  wording: Wording,
): Span[][] {
  const wrong = wrongWords.length > 0 && `${wording.say('missedLabel')} ${wrongWords.join(', ')}`;
  const notes = [clue, wrong].filter((note) => typeof note === 'string');
  const shown = notes.length > 0 || tried.length > 0 ? notes : instructions;
  const heading = category ? [wording.say('categoryIs', { category })] : [];
  return [...heading, ...shown]
    .flatMap((note) => wrap(printable(note), columns))
    .map((line) => [[line]]);
}

interface WordLayout {
  readonly size: TileSize;
  /** A space between words is `undefined`. */
  readonly lines: readonly (Tile | undefined)[][];
  readonly height: number;
}

/** In the largest tiles that fit, with a line broken inside a word only at the smallest. */
function arrangeWord({ pattern, secretLetters, ending }: HangmanView, room: Size): WordLayout {
  const words: Tile[][] = [[]];
  pattern.forEach((shown, at) => {
    const missing = ending && secretLetters?.[at];
    const fill = shown ? GREEN : missing ? IVORY : undefined;
    if (shown === ' ') words.push([]);
    else words.at(-1)!.push({ label: shown ?? missing ?? '_', fill });
  });
  const labels = words.flat().map(({ label }) => label);
  const layouts = tileSizesFor(labels).map((size) => {
    const perLine = Math.max(1, Math.floor((room.columns + 1) / (size.width + 1)));
    const lines: (Tile | undefined)[][] = [];
    for (const tiles of words) {
      const last = lines.at(-1);
      if (last && last.length + 1 + tiles.length <= perLine) last.push(undefined, ...tiles);
      else
        for (let at = 0; at < tiles.length; at += perLine)
          lines.push(tiles.slice(at, at + perLine));
    }
    const isWhole = words.every(({ length }) => length <= perLine);
    return { size, lines, height: lines.length * size.down, isWhole };
  });
  const fits = ({ height, isWhole }: (typeof layouts)[number]): boolean =>
    isWhole && height <= room.rows;
  return layouts.find(fits) ?? layouts.at(-1)!;
}
