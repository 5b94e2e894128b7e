import { LineCounter } from 'yaml';
import { SetupError, orThrow } from '../../core/errors.js';
import { decodeFile } from '../../core/text-file.js';
import type { Schema } from '../schema.js';
import { parseYaml } from './parse-yaml.js';
import { type Path, type Problem, type Report, formatReports } from './problem.js';
import { ValueReader } from './value-reader.js';
import { asYamlError, unquotedLabels } from './yaml-error.js';

const MAX_BYTES = 256 * 1024;

/** A YAML file's values, as a schema means them. */
export interface YamlFile {
  readonly value: unknown;
  readonly text: string;
  /** The encoding that was used, if the file is not Unicode. */
  readonly legacyEncoding?: string;
  readonly problems: readonly Problem[];
  /** The report of a problem, at the line of `path` or of the nearest key above it. */
  readonly locate: (path: Path, message: string) => Report;
}

export function readYamlFile(file: string, schema: Schema): YamlFile {
  const { text, legacyEncoding } = orThrow(decodeFile(file, MAX_BYTES));
  return { ...parseFile(file, text, schema), legacyEncoding };
}

function parseFile(file: string, text: string, schema: Schema): YamlFile {
  const lines = new LineCounter();
  const reader = new ValueReader(text);
  const reportAt = (offset: number, message: string): Report => {
    const { line, col } = lines.linePos(offset);
    return { file, place: { line, column: col }, message };
  };
  const locate = (path: Path, message: string): Report => {
    const offset = reader.offsetAt(path);
    return offset === undefined ? locate(path.slice(0, -1), message) : reportAt(offset, message);
  };
  try {
    const { value, contents } = parseYaml(text, lines);
    return {
      value: reader.read(value, contents, schema, []),
      text,
      problems: reader.problems,
      locate,
    };
  } catch (error) {
    const mistakes = unquotedLabels(text) ?? [asYamlError(error)];
    throw new SetupError(
      formatReports(mistakes.map(({ offset, message }) => reportAt(offset, message))),
    );
  }
}
