import { counted } from '../../core/text.js';

/** The way to a value: `['colours', 2, 'hex']`. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly path: Path;
  readonly message: string;
  /** Other settings that share the blame. The problem is shown at whichever the user wrote. */
  readonly related?: readonly Path[];
  /** Whether the file can be used all the same. */
  readonly isWarning?: boolean;
}

export interface Place {
  readonly line: number;
  readonly column: number;
}

export interface Report {
  readonly message: string;
  readonly file?: string;
  readonly place?: Place;
}

const MAX_REPORTS = 25;

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((owner, step) => (owner as Record<string, unknown> | null)?.[step], root);
}

/** Settings that hold only `value`, at `path`. */
export function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, step) => ({ [step]: inner }), value);
}

/** "hex of colours entry 3", or "players.maker". */
export function nameOf(path: Path): string {
  const entry = path.findIndex((step) => typeof step === 'number');
  if (entry < 0) return path.join('.') || 'The config';
  const owner = `${path.slice(0, entry).join('.')} entry ${Number(path[entry]) + 1}`;
  return entry === path.length - 1 ? owner : `${path.slice(entry + 1).join('.')} of ${owner}`;
}

/** One line each, in the order of the file, in the form that editors can jump to. */
export function formatReports(reports: readonly Report[]): string {
  const all = reports
    .toSorted((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0))
    .map(({ file, place, message }) =>
      file && place ? `${file}:${place.line}:${place.column}: ${message}` : message,
    );
  const lines = [...new Set(all)];
  const more = lines.splice(MAX_REPORTS).length;
  return [...lines, ...(more > 0 ? [`…and ${counted(more, 'more mistake')}.`] : [])].join('\n');
}
