import { inject, injectable } from 'inversify';
import { Streams, writeLines } from '../terminal/streams.js';

@injectable()
export class Printer {
  constructor(@inject(Streams) private readonly streams: Streams) {}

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

  printError(...lines: string[]): void {
    writeLines(this.streams.errors, lines);
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value));
  }
}
