import { readFileSync, statSync } from 'node:fs';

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
    // A pipe can be read only once, and that is for the config's reader.
    return statSync(file).isFile() ? readFileSync(file, 'latin1') : undefined;
  } catch {
    return undefined;
  }
}
