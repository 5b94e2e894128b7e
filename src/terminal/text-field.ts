import { graphemes } from '../core/text.js';
import type { Key } from './keyboard.js';
import { MAX_LINE_BYTES } from './line-editor.js';

/** The text that is being typed. The cursor moves and erases by whole characters, as they show. */
export class TextField {
  beforeCursor: string = '';
  private afterCursor = '';

  get text(): string {
    return this.beforeCursor + this.afterCursor;
  }

  set text(text: string) {
    [this.beforeCursor, this.afterCursor] = [text, ''];
  }

  take({ name, text }: Key): void {
    const [before, after] = [this.beforeCursor, this.afterCursor];
    if (text) {
      if (before.length + after.length <= MAX_LINE_BYTES) this.beforeCursor += text;
      return;
    }
    const [last = '', next = ''] = [graphemes(before).at(-1), graphemes(after)[0]];
    const [shorter, rest] = [
      before.slice(0, before.length - last.length),
      after.slice(next.length),
    ];
    const edits: Readonly<Record<string, readonly [string, string]>> = {
      backspace: [shorter, after],
      delete: [before, rest],
      left: [shorter, last + after],
      right: [before + next, rest],
      home: ['', before + after],
      'ctrl-a': ['', before + after],
      end: [before + after, ''],
      'ctrl-e': [before + after, ''],
      'ctrl-u': ['', after],
      'ctrl-w': [before.trimEnd().replace(/(?<!\S)\S+$/, ''), after],
    };
    [this.beforeCursor, this.afterCursor] = edits[name] ?? [before, after];
  }

  /** Goes to the next or the previous of some answers. */
  cycle(choices: readonly string[], step: 1 | -1): void {
    const at = choices.indexOf(this.text);
    this.text = choices.at(at < 0 ? Math.min(step, 0) : (at + step) % choices.length) ?? this.text;
  }

  /** Fills in as much of a command as is certain, and gives all that it could be. */
  complete(commands: readonly string[]): string[] {
    const matches = commands.filter((command) =>
      command.startsWith(this.text.toLowerCase() || '/'),
    );
    const [first = this.text] = matches;
    const shared = [...first].findIndex((_, at) =>
      matches.some((other) => other[at] !== first[at]),
    );
    this.text = shared < 0 ? first : first.slice(0, shared);
    return matches;
  }
}
