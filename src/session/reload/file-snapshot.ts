import { readFileSync } from 'node:fs';

/** What some files held when they were added. Their times could miss a quick second edit. */
export class FileSnapshot {
  private readonly contents = new Map<string, string | undefined>();

  add(file: string): void {
    if (!this.contents.has(file)) this.contents.set(file, read(file));
  }

  /** The files that have changed since they were added, or since the last call. */
  takeChanged(): string[] {
    return [...this.contents].flatMap(([file, before]) => {
      const now = read(file);
      this.contents.set(file, now);
      return now === before ? [] : [file];
    });
  }
}

function read(file: string): string | undefined {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return undefined;
  }
}
