import type { Key } from './keyboard.js';
import { MAX_LINE_BYTES } from './line-editor.js';

/** The line that is being typed below the board. */
export class TextField {
  private before: string[] = [];
  private after: string[] = [];

  get text(): string {
    return [...this.before, ...this.after].join('');
  }

  set text(text: string) {
    [this.before, this.after] = [[...text], []];
  }

  get beforeCursor(): string {
    return this.before.join('');
  }

  take({ name, text }: Key): void {
    const { before, after } = this;
    if (text && before.length + after.length <= MAX_LINE_BYTES) before.push(text);
    else if (name === 'backspace') before.pop();
    else if (name === 'delete') after.shift();
    else if (name === 'left') after.unshift(...before.splice(-1));
    else if (name === 'right') before.push(...after.splice(0, 1));
    else if (name === 'home' || name === 'ctrl-a') after.unshift(...before.splice(0));
    else if (name === 'end' || name === 'ctrl-e') before.push(...after.splice(0));
    else if (name === 'ctrl-u') before.length = 0;
    else if (name === 'ctrl-w') this.before = [...this.beforeCursor.replace(/\S*\s*$/, '')];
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
