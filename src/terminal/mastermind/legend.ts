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
import type { MastermindView, Notes } from '../../mastermind/game/view.js';
import type { Wording } from '../../wording/wording.js';
import { type Size, type Span, paragraph, widthOfSpans } from '../grid.js';
import { BOLD, FAINT, GREEN, IVORY } from '../paint.js';
import { type Keycap, centred, keyboardLines } from '../tiles.js';
import { MARK_SIGNS, markTile } from './reply.js';

const NOTE_SIGNS: Readonly<Record<Note, string>> = { crossed: '✗', certain: '✓' };
const MEANINGS = { exact: 'keyExact', partial: 'keyPartial' } as const;

/** One colour in one place, in the grid of notes. */
export interface Cell {
  readonly colour: number;
  readonly place: number;
}

/** The panel's size, beside the tray or below it. */
export type Room = Size & { readonly isBeside: boolean };

interface Look extends Room {
  readonly hasColours: boolean;
  readonly cell?: Cell;
}

/** The key to the marks is shortened or left out where the lines do not hold it. */
export function legendLines(view: MastermindView, look: Look, wording: Wording): Span[][] {
  const { remaining } = view;
  const { columns, rows, isBeside } = look;
  const count = paragraph(remaining ? describeRemaining(remaining, wording) : '', columns, BOLD);
  const lines = [...notesLines(view, look, wording), ...count];
  const explained = [[], ...keyEntries(view, wording)];
  const isNarrow = explained.every((line) => widthOfSpans(line) <= columns + 2);
  const brief = flowSpans(keyEntries(view), columns);
  const forms = isBeside && isNarrow ? [explained, brief] : [brief];
  return [...lines, ...(forms.find(({ length }) => lines.length + length <= rows) ?? [])];
}

/** With `wording`, the entries say what the marks mean. */
function keyEntries({ table, rows }: MastermindView, wording?: Wording): Span[][] {
  const kinds = [...(table.marks ? (['exact', 'partial'] as const) : []), ...extraKindsIn(rows)];
  return kinds.map((mark) => {
    const { label: sign, ...style } = markTile(mark, table, 3);
    const label = typeof mark === 'string' ? table.feedbackLabels[mark] : mark.label;
    const meaning = typeof mark === 'string' && wording?.say(MEANINGS[mark], { label });
    return [[centred(sign, 3), style], [` ${meaning || label}  `]];
  });
}

export function notesLines(view: MastermindView, look: Look, wording: Wording): Span[][] {
  const { columns, rows, isBeside, hasColours, cell } = look;
  const places = placeLines(view, columns, cell);
  if (view.table.noun === 'letter')
    return [...keyboardLines(keysOf(view), columns, hasColours, wording), ...places];
  const [named, bare] = [paletteEntries(view, true), paletteEntries(view, false)];
  const grid = (isBeside && hasGrid(view.table) ? [named, bare] : [])
    .map((entries) => gridLines(view, entries, cell))
    .find((lines) => lines.length <= rows && widthOfSpans(lines[0]!) <= columns);
  const isNamed = flowSpans(named, columns).length === 1;
  return grid ?? [...flowSpans(isNamed ? named : bare, columns), ...places];
}

export function noteOn(colour: number, notes: Notes): string | undefined {
  const note = noteOf(colour, notes);
  return note && NOTE_SIGNS[note];
}

function keysOf(view: MastermindView): Keycap[] {
  return view.table.faces.map(({ key: letter }, colour): Keycap => {
    const note = noteOn(colour, view.notes);
    const mark = bestMarkOf(colour, view);
    if (note === '✗' || mark === 'none') return { letter, sign: note ?? MARK_SIGNS.none };
    return mark
      ? { letter, fill: shadeOfTile(mark, view.table), sign: MARK_SIGNS[mark] }
      : { letter, fill: note ? GREEN : IVORY, sign: note };
  });
}

function paletteEntries({ table, notes }: MastermindView, withNames: boolean): Span[][] {
  return table.faces.map(({ name, key, symbol, hex = IVORY }, colour) => {
    const note = noteOn(colour, notes);
    const isNamed = withNames && name !== key && name !== symbol;
    const peg = ` ${symbol && symbol !== key ? symbol : ''}${key} `;
    return [
      [peg, note === '✗' ? FAINT : { fill: hex, bold: true }],
      [isNamed ? ` ${name}` : '', { struck: note === '✗' }],
      // The note's column is always there, so that no note moves what follows.
      [note ?? ' ', BOLD],
    ];
  });
}

/** A line for each of the palette's entries, and a column for each place. */
function gridLines({ table, notes }: MastermindView, entries: Span[][], cell?: Cell): Span[][] {
  const places = range(table.pegs);
  const width = Math.max(...entries.map(widthOfSpans)) + 1;
  const signOf = (colour: number, place: number): Span => {
    const open = openColours(notes, place, entries.length);
    const sign = !open.includes(colour) ? '✗' : open.length === 1 ? '✓' : '•';
    if (cell?.colour === colour && cell.place === place) return [`[${sign}]`, BOLD];
    const styles = { '✗': FAINT, '✓': { fill: GREEN }, '•': { ink: table.faces[colour]!.hex } };
    return [` ${sign} `, styles[sign]];
  };
  const heading = ' '.repeat(width) + places.map((place) => centred(String(place + 1), 3)).join('');
  const lines = entries.map((entry, colour): Span[] => [
    ...entry,
    [' '.repeat(width - widthOfSpans(entry))],
    ...places.map((place) => signOf(colour, place)),
  ]);
  return [[[heading, FAINT]], ...lines];
}

/** Without room for the grid: for each place, what is left, or of a large palette what is ruled out. */
function placeLines({ table, notes }: MastermindView, columns: number, cell?: Cell): Span[][] {
  if (!cell && !notes.notAt?.some(({ length }) => length > 0)) return [];
  const keys = table.faces.map(({ key }) => key);
  const entries = range(table.pegs).flatMap((place): Span[][] => {
    const open = openColours(notes, place, keys.length);
    const barred = (notes.notAt?.[place] ?? []).filter((colour) => !notes.crossed.includes(colour));
    const all = keys
      .map((key, colour) => (open.includes(colour) ? key : '·'))
      .map((sign, colour) =>
        cell?.colour === colour && cell.place === place ? `[${sign}]` : sign,
      );
    const [prefix, fewer] = open.length < barred.length ? ['', open] : ['✗', barred];
    const signs = hasGrid(table) ? all : [prefix, ...fewer.map((colour) => keys[colour])];
    return hasGrid(table) || barred.length > 0
      ? [[[`${place + 1}:`, FAINT], [`${signs.join('')}  `]]]
      : [];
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
