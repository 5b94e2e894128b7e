// Lays out one whole picture of the terminal. It holds no state and writes nothing.
import { range } from '../core/lists.js';
import { printable } from '../core/text.js';
import { describeStanding } from '../session/standing.js';
import type { Wording } from '../wording/wording.js';
import { keysAtEnd, keysFor } from './commands.js';
import { Grid, type Size } from './grid.js';
import { cutAtWord, cutTo, flow, padded, widest, widthOf, wrap } from './layout.js';
import { BOLD, FAINT } from './paint.js';
import type { Canvas, Scene } from './presenter.js';
import type { List } from './screen.js';
import type { ColourDepth } from './streams.js';

/** The title, the status line and the line of keys. */
const FIXED_ROWS = 3;
/** More lines of messages would hide too much of the board, and get a page of their own. */
export const MAX_LINES_OVER_BOARD = 4;

export function pageRoom({ rows }: Size): number {
  return Math.max(1, rows - FIXED_ROWS);
}

/** The board alone, in as much room as it has in a frame of this size. */
export function drawBoardOnly(
  { view, presenter, finish }: Scene,
  size: Size,
  state: Omit<Canvas, 'grid'>,
): Grid {
  const grid = new Grid(size.columns, pageRoom(size));
  presenter.draw(view, { ...state, grid, finish });
  return grid;
}

export interface Contents {
  readonly scene: Scene;
  readonly depth: ColourDepth;
  /** What has been typed of a move. `undefined` while the cursor is not on the board. */
  readonly typed?: string;
  readonly messages: readonly string[];
  readonly status: string;
  readonly isInMenu?: boolean;
}

export function drawGame(
  { scene, depth, typed, messages, status, isInMenu }: Contents,
  size: Size,
): string[] {
  const { wording } = scene;
  const board = drawBoardOnly(scene, size, { hasColours: depth !== 'none', typed, messages });
  const keys = isInMenu
    ? [wording.say('keysPage')]
    : [...keysAtEnd(scene), wording.say('keysMenu'), wording.say('keysHelp'), ...keysFor(scene)];
  return framed(scene, depth, board, status, keys);
}

/** Text in place of the board. */
export function drawPage({ scene, depth, messages }: Contents, size: Size): string[] {
  const { wording } = scene;
  const page = new Grid(size.columns, pageRoom(size));
  messages.forEach((message, at) => page.write(1, at, [message]));
  const status = messages.length > page.rows ? wording.say('pressForMore') : '';
  return framed(scene, depth, page, status, [wording.say('keysPage')]);
}

export function drawList(
  { title, items, footer = '' }: List,
  selected: number,
  { scene, depth }: Contents,
  size: Size,
): string[] {
  const page = new Grid(size.columns, pageRoom(size));
  const heading = wrap(printable(title), size.columns - 4);
  const notes = footer ? wrap(printable(footer), size.columns - 2) : [];
  const room = Math.max(1, Math.min(items.length, page.rows - heading.length - notes.length - 1));
  const first = Math.max(0, Math.min(selected - (room >> 1), items.length - room));
  const shown = items.map((item) => cutAtWord(printable(item), size.columns - 8));
  const width = widest([...heading, ...shown.map((item) => `      ${item} `)]);
  const x = Math.max(1, (size.columns - width) >> 1);
  const y = Math.max(0, (page.rows - notes.length - heading.length - room - 1) >> 1);
  heading.forEach((line, at) => page.write(x, y + at, [line, BOLD]));
  shown.slice(first, first + room).forEach((item, at) => {
    const isSelected = first + at === selected;
    const line = `${isSelected ? '›' : ' '} ${String(first + at + 1).padStart(2)}  ${item}`;
    page.write(x, y + heading.length + at, [padded(line, width), { reversed: isSelected }]);
  });
  if (first + room < items.length) page.write(x + 2, y + heading.length + room, ['▼', FAINT]);
  notes.forEach((line, at) => page.write(1, page.rows - notes.length + at, [line, FAINT]));
  return framed(scene, depth, page, '', scene.wording.say('keysList').split(' · '));
}

function framed(
  { view, wording }: Scene,
  depth: ColourDepth,
  middle: Grid,
  status: string,
  keys: readonly string[],
): string[] {
  const { columns } = middle;
  const name = wording.say(view.game);
  const room = columns - widthOf(name) - 4;
  const standing = cutTo(flow(describeStanding(view, wording), room, ' · ')[0] ?? '', room);
  const edges = new Grid(columns, FIXED_ROWS);
  edges.write(1, 0, [name, BOLD]);
  edges.write(columns - 1 - widthOf(standing), 0, [standing, FAINT]);
  edges.write(1, 1, [status, BOLD]);
  edges.write(1, 2, [flow(keys, columns - 2, ' · ')[0]!, FAINT]);
  const [title = '', ...foot] = edges.lines(depth);
  return [title, ...middle.lines(depth), ...foot];
}

export function describeProgress(
  seconds: number,
  fraction: number | undefined,
  wording: Wording,
): string {
  const cells = range(12).map((cell) =>
    fraction === undefined ? Math.floor(seconds * 8) % 12 === cell : cell < 12 * fraction,
  );
  const bar = cells.map((isLit) => (isLit ? '█' : '░')).join('');
  return `${wording.say('thinking')} ${bar} ${wording.say('seconds', { seconds: Math.floor(seconds) })} · ${wording.say('keysStop')}`;
}
