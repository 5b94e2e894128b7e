// Lays out one whole picture of the terminal. It holds no state and writes nothing.
import { range, repeated } from '../core/lists.js';
import { printable } from '../core/text.js';
import { describeStanding } from '../session/standing.js';
import type { Wording } from '../wording/wording.js';
import { flow, wrap } from './layout.js';
import type { Paint } from './paint.js';
import type { Scene } from './presenter.js';
import type { List } from './screen.js';

/** The title, the line of keys and the prompt. */
const FIXED_ROWS = 3;
/** Kept free whatever is said, so that the board holds still. */
const MESSAGE_ROWS = 2;
const MIN_BOARD_ROWS = 7;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Contents {
  readonly scene: Scene;
  readonly paint: Paint;
  readonly messages: readonly string[];
  /** What has been typed of a move. */
  readonly typed: string;
}

export function messageRoom({ rows }: Size): number {
  return Math.max(1, rows - FIXED_ROWS);
}

/** Every line above the prompt. Long messages take the board's rows, and in the end its place. */
export function drawGame({ scene, paint, messages, typed }: Contents, size: Size): string[] {
  const { view, presenter, wording } = scene;
  const reserved = size.rows < 20 ? MESSAGE_ROWS : 2 * MESSAGE_ROWS;
  const rows = messageRoom(size) - Math.max(reserved, messages.length);
  const title = drawTitle(scene, paint, size);
  if (rows < Math.min(MIN_BOARD_ROWS, messageRoom(size) - reserved))
    return [title, '', ...messages];
  const board = presenter.draw(view, { columns: size.columns, rows, paint, typed }).slice(0, rows);
  const keys = drawKeys(
    [wording.say('keysMenu'), wording.say('keysHelp'), ...presenter.keys(view)],
    paint,
    size,
  );
  return [title, ...board, keys, ...messages, ...repeated('', MESSAGE_ROWS - messages.length)];
}

export function drawList(
  { title, items, footer }: List,
  selected: number,
  { scene, paint }: Contents,
  size: Size,
): string[] {
  const notes = footer
    ? wrap(printable(footer), size.columns - 2).map((line) => ` ${paint.faint(line)}`)
    : [];
  const heading = wrap(printable(title), size.columns - 2).map((line) => ` ${paint.bold(line)}`);
  const room = Math.max(1, size.rows - notes.length - heading.length - 3);
  const first = Math.max(0, Math.min(selected - (room >> 1), items.length - room));
  const shown = items.slice(first, first + room).map((item, at) => {
    const line = printable(
      `${first + at === selected ? '›' : ' '} ${String(first + at + 1).padStart(2)}  ${item} `,
    );
    return ` ${first + at === selected ? paint.reversed(line) : line}`;
  });
  const more = first + room < items.length ? `   ${paint.faint('▼')}` : '';
  return [
    drawTitle(scene, paint, size),
    ...heading,
    ...shown,
    more,
    ...notes,
    drawKeys(scene.wording.say('keysList').split(' · '), paint, size),
  ];
}

function drawTitle({ view, wording }: Scene, paint: Paint, { columns }: Size): string {
  const name = wording.say(view.game);
  const [fitting] = flow(describeStanding(view, wording), columns - name.length - 4, ' · ');
  return ` ${paint.bold(name)}  ${paint.faint(fitting!)}`;
}

function drawKeys(keys: readonly string[], paint: Paint, { columns }: Size): string {
  return ` ${paint.faint(flow(keys, columns - 2, ' · ')[0]!)}`;
}

export function drawProgress(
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
