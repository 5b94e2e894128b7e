import { type Result, fail, ok } from '../../core/result.js';
import { graphemes } from '../../core/text.js';
import {
  type Draft,
  type Revised,
  checkRepeat,
  emptyDraft,
  nextDraft,
  withColourCycled,
  withCursor,
  withHint,
  withHoldToggled,
  withPeg,
  withPegErased,
  withRow,
} from '../../mastermind/game/draft.js';
import type { BoardInfo, MastermindView, RowView } from '../../mastermind/game/view.js';
import type { Code, CodeInput } from '../../parts/code.js';
import { CodeParser } from '../../parts/line/parse-code.js';
import { folded } from '../../parts/peg/palette.js';
import type { Wording } from '../../wording/wording.js';
import type { Key } from '../keyboard.js';
import type { Composer } from '../presenter.js';

/** Longer text is a stray paste, in which looking for pegs would take long. */
const MAX_PREVIEW_LENGTH = 250;

/** Builds a guess in the active row. What is typed shows there at once, and the arrows take it over. */
export class RowComposer implements Composer<MastermindView> {
  private draft: Draft = emptyDraft(0);
  private lastView?: MastermindView;
  /** The earlier row that was last copied. */
  private copied?: number;

  constructor(private readonly wording: Wording) {}

  /** The row as it stands, with the typed pegs in it. */
  preview(typed: string, view: MastermindView): Draft {
    this.follow(view);
    const { draft } = this;
    const pegs = pegsIn(typed, view.table, this.wording);
    if (isWhole(pegs, view.table)) return withRow(draft, pegs);
    const isFull = draft.cursor >= draft.slots.length;
    const start = isFull && pegs.length > 0 ? nextDraft(draft) : draft;
    return pegs.reduce(
      (row, peg) =>
        peg === null
          ? { ...row, cursor: Math.min(row.cursor + 1, row.slots.length) }
          : withPeg(row, peg),
      start,
    );
  }

  take({ name, text }: Key, typed: string, view: MastermindView): string | undefined {
    const { faces } = view.table;
    const isHold = text === ' ' && this.canHoldAfter(typed, view.table);
    if (typed !== '' && text !== '' && text !== '?' && !isHold) return undefined;
    if (faces.some(({ key, symbol }) => text === key || text === symbol)) return undefined;
    if (typed === '' && (text === '-' || text === '+'))
      return text === '-' ? '/cross ' : '/certain ';
    const draft = this.preview(typed, view);
    const changes: Readonly<Record<string, () => Draft>> = {
      // The menu and the help clear the line, so the row takes over what was typed.
      escape: () => draft,
      '?': () => draft,
      up: () => withColourCycled(draft, 1, faces.length),
      down: () => withColourCycled(draft, -1, faces.length),
      left: () => withCursor(draft, draft.cursor - 1),
      right: () => withCursor(draft, draft.cursor + 1),
      pageup: () => this.copy(draft, view.rows, -1),
      pagedown: () => this.copy(draft, view.rows, 1),
      ' ': () => withHoldToggled(draft),
      ...(typed === '' && {
        backspace: () => withPegErased(draft),
        delete: () => withPegErased(draft),
        'ctrl-u': () => emptyDraft(view.table.pegs),
      }),
    };
    const change = changes[name || text];
    if (change) this.draft = change();
    return change && '';
  }

  finish(typed: string, view: MastermindView): Result<CodeInput> {
    const { table, rows } = view;
    const draft = this.preview(typed, view);
    const read = new CodeParser(table, this.wording).parse(typed, table.pegs);
    // Complete or unreadable text goes unchanged to the configured Line.
    const isText =
      !read.ok ||
      read.value.length >= table.pegs ||
      this.draft.slots.every((slot) => slot === null);
    const isReadable = read.ok || isWhole(pegsIn(typed, table, this.wording), table);
    const checked = checkRepeat(draft, rows, this.wording);
    if (isReadable && checked.remark) {
      this.draft = checked.draft;
      return fail(checked.remark);
    }
    // The row stays, to be mended or filled up if it is refused.
    if (
      !isText ||
      (read.ok && read.value.length <= table.pegs) ||
      pegsIn(typed, table, this.wording).includes(null)
    )
      this.draft = draft;
    return ok(isText ? typed : draft.slots.filter((slot) => slot !== null));
  }

  /** A new round starts empty, a new row with the held pegs, and a hint with its guess. */
  follow(view: MastermindView): string[] {
    if (view === this.lastView) return [];
    const { round, rows, hint, table } = view;
    const before = this.lastView;
    if (round !== before?.round) this.draft = emptyDraft(table.pegs);
    else if (rows.length > before.rows.length)
      this.draft = nextDraft(withRow(this.draft, rows.at(-1)!.code));
    const isNewHint = hint && hint.text !== before?.hint?.text;
    const { draft, remark }: Revised = isNewHint
      ? withHint(this.draft, hint.code, this.wording)
      : { draft: this.draft };
    [this.draft, this.lastView, this.copied] = [draft, view, undefined];
    return remark ? [remark] : [];
  }

  /** Until a typed row is full, or where it has spaces already, a space only stands between pegs. */
  private canHoldAfter(typed: string, table: BoardInfo): boolean {
    if (!/^\S+$/.test(typed)) return false;
    const read = new CodeParser(table, this.wording).parse(typed, table.pegs);
    return read.ok && read.value.length === table.pegs;
  }

  private copy(draft: Draft, rows: readonly RowView[], step: 1 | -1): Draft {
    if (rows.length === 0) return draft;
    this.copied = ((this.copied ?? (step < 0 ? 0 : -1)) + step + rows.length) % rows.length;
    return withRow(draft, rows[this.copied]!.code);
  }
}

function isWhole(pegs: readonly (number | null)[], table: BoardInfo): pegs is Code {
  return pegs.length === table.pegs && !pegs.includes(null);
}

/**
 * As many pegs as can be made out so far. A name counts from its first letters that are no keys.
 * An underscore or a dot that is no peg leaves a place open.
 */
function pegsIn(typed: string, table: BoardInfo, wording: Wording): readonly (number | null)[] {
  if (typed === '' || typed.length > MAX_PREVIEW_LENGTH) return [];
  const parser = new CodeParser(table, wording);
  const whole = parser.parse(typed, table.pegs);
  if (whole.ok) return whole.value;
  const pegsOf = (text: string): Code | undefined => {
    const read = parser.parse(text, table.pegs);
    return read.ok ? read.value : undefined;
  };
  return typed.split(/[\s,]+/).flatMap((word): readonly (number | null)[] => {
    const named = table.faces.findIndex(
      ({ name }) => word !== '' && folded(name).startsWith(folded(word)),
    );
    return (
      pegsOf(word) ??
      (named >= 0
        ? [named]
        : graphemes(word).flatMap(
            (key): readonly (number | null)[] => pegsOf(key) ?? ('_.'.includes(key) ? [null] : []),
          ))
    );
  });
}
