import { writeLines } from '../terminal/streams.js';

export function print(...lines: string[]): void {
  writeLines(process.stdout, lines);
}

export function printError(...lines: string[]): void {
  writeLines(process.stderr, lines);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}
