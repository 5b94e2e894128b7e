// What explains a board: the palette or keyboard with the player's notes, and the key to the marks.
import { range } from '../../core/lists.js';
import {
  type Note,
  bestMarkOf,
  describeRemaining,
  extraKindsIn,
  hasGrid,
  noteOf,
  openColours,
  shadeOfTile,
} from '../../mastermind/game/marks.js';
import { type MastermindView, NO_NOTES, type Notes } from '../../mastermind/game/view.js';
import type { Wording } from '../../wording/wording.js';
import { type Size, type Span, paragraph, widthOfSpans } from '../grid.js';
import { BOLD, FAINT, GREEN, IVORY } from '../paint.js';
import { type Keycap, centred, keyboardLines } from '../tiles.js';
import { MARK_SIGNS, markSpan } from './reply.js';

const NOTE_SIGNS: Readonly<Record<Note, string>> = { crossed: '✗', certain: '✓' };

/** One colour in one place, in the grid of notes. */
export interface Cell {
  readonly colour: number;
  readonly place: number;
}

interface Look {
  readonly isBeside: boolean;
  readonly hasColours: boolean;
  readonly cell?: Cell;
}

/** The key to the marks is shortened or left out where the lines do not hold it. */
export function legendLines(
  view: MastermindView,
  { columns, rows }: Size,
  look: Look,
  wording: Wording,
): Span[][] {
  const { table, remaining } = view;
  const grid =
    look.isBeside && hasGrid(table) && table.noun !== 'letter'
      ? gridLines(view, columns, look.cell)
      : undefined;
  const palette =
    table.noun === 'letter'
      ? keyboard(view, columns, look.hasColours, wording)
      : paletteLines(view, columns);
  const count = paragraph(remaining ? describeRemaining(remaining, wording) : '', columns, BOLD);
  const lines = [...(grid ?? [...palette, ...placeLines(view, columns, look.cell)]), ...count];

  const kinds = [
    ...(table.marks ? (['exact', 'partial'] as const) : []),
    ...extraKindsIn(view.rows),
  ];
  const key = kinds.map((mark): Span[] => [
    markSpan(mark, table, 3),
    [` ${typeof mark === 'string' ? table.feedbackLabels[mark] : mark.label}  `],
  ]);
  const explained = kinds.flatMap((mark, at) => {
    const text =
      typeof mark === 'string'
        ? wording.say(mark === 'exact' ? 'keyExact' : 'keyPartial', {
            label: table.feedbackLabels[mark],
          })
        : mark.label;
    return paragraph(text, columns - 4).map((line, index): Span[] => [
      index === 0 ? key[at]![0]! : ['   '],
      [' '],
      ...line,
    ]);
  });
  const forms = look.isBeside
    ? [
        [[], ...explained],
        [[], ...flowSpans(key, columns)],
      ]
    : [flowSpans(key, columns)];
  return [...lines, ...(forms.find(({ length }) => lines.length + length <= rows) ?? [])];
}

export function noteOn(colour: number, notes: Notes): string | undefined {
  const note = noteOf(colour, notes);
  return note && NOTE_SIGNS[note];
}

function keyboard(
  view: MastermindView,
  columns: number,
  hasColours: boolean,
  wording: Wording,
): Span[][] {
  const keys = view.table.faces.map(({ key: letter }, colour): Keycap => {
    const note = noteOn(colour, view.notes);
    const mark = bestMarkOf(colour, view);
    if (note === '✗' || mark === 'none') return { letter, sign: note ?? MARK_SIGNS.none };
    return mark
      ? { letter, fill: shadeOfTile(mark, view.table), sign: MARK_SIGNS[mark] }
      : { letter, fill: note ? GREEN : IVORY, sign: note };
  });
  return keyboardLines(keys, columns, hasColours, wording);
}

function paletteEntries({ table, notes }: MastermindView, withNames: boolean): Span[][] {
  return table.faces.map(({ name, key, symbol, hex = IVORY }, colour) => {
    const note = noteOn(colour, notes);
    const isNamed = withNames && name !== key && name !== symbol;
    return [
      [
        ` ${symbol && symbol !== key ? symbol : ''}${key} `,
        note === '✗' ? FAINT : { fill: hex, bold: true },
      ],
      [isNamed ? ` ${name}` : '', { struck: note === '✗' }],
      [`${note ?? ''} `, BOLD],
    ];
  });
}

/** With their names, if those fit one line. */
function paletteLines(view: MastermindView, columns: number): Span[][] {
  const named = flowSpans(paletteEntries(view, true), columns);
  return named.length === 1 ? named : flowSpans(paletteEntries(view, false), columns);
}

/** A line for each colour, and a column for each place. `undefined` if that is too wide. */
function gridLines(view: MastermindView, columns: number, cell?: Cell): Span[][] | undefined {
  const { pegs, faces } = view.table;
  // One column is kept for the sign of a note, so that none moves the grid.
  const widthOfEntries = (withNames: boolean): number =>
    Math.max(...paletteEntries({ ...view, notes: NO_NOTES }, withNames).map(widthOfSpans)) + 1;
  const withNames = [true, false].find((each) => widthOfEntries(each) + 3 * pegs <= columns);
  if (withNames === undefined) return undefined;
  const width = widthOfEntries(withNames);
  const signOf = (colour: number, place: number): Span => {
    const open = openColours(view.notes, place, faces.length);
    const sign = !open.includes(colour) ? '✗' : open.length === 1 ? '✓' : '•';
    if (cell?.colour === colour && cell.place === place) return [`[${sign}]`, BOLD];
    return [
      ` ${sign} `,
      sign === '✓'
        ? { fill: GREEN, bold: true }
        : sign === '✗'
          ? FAINT
          : { ink: faces[colour]!.hex },
    ];
  };
  const heading: Span[] = [
    [
      ' '.repeat(width) +
        range(pegs)
          .map((place) => centred(String(place + 1), 3))
          .join(''),
      FAINT,
    ],
  ];
  const lines = paletteEntries(view, withNames).map((entry, colour): Span[] => [
    ...entry,
    [' '.repeat(width - widthOfSpans(entry))],
    ...range(pegs).map((place) => signOf(colour, place)),
  ]);
  return [heading, ...lines];
}

/** Without room for the grid: for each place, what is left, or of a large palette what is ruled out. */
function placeLines({ table, notes }: MastermindView, columns: number, cell?: Cell): Span[][] {
  if (!cell && !notes.notAt?.some(({ length }) => length > 0)) return [];
  const entries = range(table.pegs).flatMap((place): Span[][] => {
    const open = openColours(notes, place, table.faces.length);
    const barred = (notes.notAt?.[place] ?? []).filter((colour) => !notes.crossed.includes(colour));
    const keysOf = (colours: readonly number[]): string =>
      colours.map((colour) => table.faces[colour]!.key).join('');
    const inGrid = table.faces.map(({ key }, colour): Span => {
      const sign = open.includes(colour) ? key : '·';
      return [cell?.colour === colour && cell.place === place ? `[${sign}]` : sign];
    });
    if (!hasGrid(table) && barred.length === 0) return [];
    const inShort: Span = [open.length < barred.length ? keysOf(open) : `✗${keysOf(barred)}`];
    return [[[`${place + 1}:`, FAINT], ...(hasGrid(table) ? inGrid : [inShort]), ['  ']]];
  });
  return flowSpans(entries, columns);
}

/** Puts entries on as few lines as they fit. Each ends in its own gap. */
function flowSpans(entries: readonly Span[][], columns: number): Span[][] {
  const lines: Span[][] = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    if (last && widthOfSpans([...last, ...entry]) <= columns + 1) last.push(...entry);
    else lines.push([...entry]);
  }
  return lines;
}
