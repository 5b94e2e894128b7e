import { once } from 'node:events';
import { printable } from '../core/text.js';
import { type Streams, writeLines } from '../terminal/streams.js';

export class Printer {
  constructor(private readonly streams: Streams) {}

  /** Whether the output must hold no escape codes. */
  get isPlain(): boolean {
    return this.streams.plain ?? true;
  }

  get columns(): number {
    return this.streams.output.columns || 80;
  }

  print(...lines: string[]): void {
    writeLines(this.streams.output, lines);
  }

  /** For output of any length. It waits for a slow reader, so that nothing piles up in memory. */
  async printPart(text: string): Promise<void> {
    const { output } = this.streams;
    if (!output.write(printable(text))) await once(output, 'drain');
  }

  printError(...lines: string[]): void {
    writeLines(this.streams.errors, lines);
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value));
  }
}
