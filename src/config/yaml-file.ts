import { SetupError, orThrow } from '../core/errors.js';
import { decodeFile } from '../core/text-file.js';
import { LimitError, NodeReader } from './node-reader.js';
import { parseYaml } from './parse-yaml.js';
import { type Path, type Problem, type Report, formatReports } from './problem.js';
import type { Schema } from './schema.js';

const MAX_BYTES = 256 * 1024;

/** A YAML file's values, as a schema means them. */
export interface YamlFile {
  readonly value: unknown;
  readonly reports: readonly Report[];
  readonly problems: readonly Problem[];
  /** The report of a problem, at the line of `path` or of the nearest key above it. */
  readonly locate: (path: Path, message: string) => Report;
}

export function readYamlFile(file: string, schema: Schema): YamlFile {
  // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const parsed = parseYaml(orThrow(decodeFile(file, MAX_BYTES)).text.replaceAll('\u00a0', ' '));
  const reports = parsed.reports.map((report) => ({ ...report, file }));
  if (!parsed.document) throw new SetupError(formatReports(reports));
  const reader = new NodeReader(parsed.document, parsed.text);
  const reportAt = (offset: number, message: string): Report => ({
    file,
    place: parsed.placeOf(offset),
    message,
  });
  const locate = (path: Path, message: string): Report => {
    const offset = reader.offsetOf(path);
    return offset === undefined ? locate(path.slice(0, -1), message) : reportAt(offset, message);
  };
  try {
    const value = reader.read(parsed.document.contents, schema, []);
    return { value, reports, problems: reader.problems, locate };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new SetupError(formatReports([reportAt(error.offset, error.message)]));
  }
}
