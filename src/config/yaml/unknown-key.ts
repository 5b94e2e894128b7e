import { listed, suggestion } from '../../core/text.js';
import { SCHEMA } from '../keys.js';
import { keysOf, schemaAt } from '../schema.js';
import { expected } from './expected.js';
import { inline } from './inline.js';
import { findMeantKey, namesAt } from './meant-key.js';
import { type Path, nameOf, nested, valueAt } from './problem.js';

/** The line of a key that the file sets. */
export type LineOf = (path: Path) => number | undefined;

/** What to write in place of an unknown key, and where, so that no key ends up set twice. */
export function fixForKey(key: string, parent: Path, settings: unknown, lineOf: LineOf): string {
  const siblings = keysOf(schemaAt(SCHEMA, parent));
  if (/[:=]/.test(key)) return 'write key: value, with a space after the colon.';
  if (parent.some((step) => typeof step === 'number')) return suggestion(key, siblings);
  const meant = findMeantKey(key, parent, valueAt(settings, [...parent, key]));
  if (!meant) return `use ${listed(siblings, 'or')}.`;

  const { path, fits } = meant;
  const schema = schemaAt(SCHEMA, path)!;
  const question = `did you mean ${nameOf(path)}?${fits ? '' : ` ${describeValues(path)}`}`;
  const value = fits
    ? meant.value
    : (valueAt(settings, path) ?? schema.default ?? schema.examples?.[0]);
  if (value === undefined || lineOf([...parent, key]) === undefined) return question;
  return `${question} ${placeFor(path, value, parent, lineOf)}`;
}

function describeValues(path: Path): string {
  const schema = schemaAt(SCHEMA, path)!;
  const names = namesAt(path);
  if (names) return `It must be ${listed(names, 'or')}.`;
  return schema.properties
    ? `Its keys are ${listed(keysOf(schema))}.`
    : `It must be ${expected(schema)}.`;
}

function placeFor(path: Path, value: unknown, parent: Path, lineOf: LineOf): string {
  const section = path.slice(0, -1);
  const setting = `${path.at(-1)}: ${inline(value)}`;
  if (lineOf(path))
    return `Remove it, and change the setting on line ${lineOf(path)} to: ${setting}`;
  if (String(section) === String(parent)) return `Change it to: ${setting}`;
  if (section.length > 0 && lineOf(section))
    return `Remove it, and add under ${nameOf(section)} on line ${lineOf(section)}, indented: ${setting}`;
  return `Remove it, and add at the end of the file, not indented: ${path[0]}: ${inline(nested(path.slice(1), value))}`;
}
