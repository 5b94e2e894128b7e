import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { LineCounter } from 'yaml';
import { SetupError, orThrow } from '../../core/errors.js';
import { packageFile } from '../../core/package-file.js';
import { decodeFile } from '../../core/text-file.js';
import type { Schema } from '../schema.js';
import { parseYaml } from './parse-yaml.js';
import { type Path, type Problem, type Report, formatReports } from './problem.js';
import { ValueReader } from './value-reader.js';
import { YamlError } from './yaml-error.js';

const MAX_BYTES = 256 * 1024;

/** A YAML file's values, as a schema means them. */
export interface YamlFile {
  readonly value: unknown;
  /** The encoding that was used, if the file is not Unicode. */
  readonly legacyEncoding?: string;
  readonly problems: readonly Problem[];
  /** The report of a problem, at the line of `path` or of the nearest key above it. */
  readonly locate: (path: Path, message: string) => Report;
}

/** What the build keeps of a file that ships and has no mistake. */
interface Prepared {
  readonly text: string;
  readonly value: unknown;
}

/** Parsing YAML is the slowest part of a start, so the build's result serves while the text is the same. */
export function readYamlFile(file: string, schema: Schema): YamlFile {
  const prepared = preparedFor(file);
  if (!prepared || !readFileSync(file).equals(Buffer.from(prepared.text))) {
    const { text, legacyEncoding } = orThrow(decodeFile(file, MAX_BYTES));
    return { ...parseFile(file, text, schema), legacyEncoding };
  }
  const { text } = prepared;
  let parsed: YamlFile | undefined;
  return {
    value: prepared.value,
    problems: [],
    locate: (path, message) => (parsed ??= parseFile(file, text, schema)).locate(path, message),
  };
}

function preparedFor(file: string): Prepared | undefined {
  const name = relative(packageFile('config'), file);
  const path = packageFile(`dist/prepared/${name}.json`);
  if (name.startsWith('..') || !existsSync(path)) return undefined;
  return JSON.parse(readFileSync(path, 'utf8')) as Prepared;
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
    return { value: reader.read(value, contents, schema, []), problems: reader.problems, locate };
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new SetupError(formatReports([reportAt(error.offset, error.message)]));
  }
}
