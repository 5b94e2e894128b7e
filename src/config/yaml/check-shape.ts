import type { ErrorObject } from 'ajv';
import { listed, nearestName, quoted, suggestion } from '../../core/text.js';
import { SCHEMA } from '../keys.js';
import { type Path, type Problem, nameOf } from './problem.js';
import { type Schema, allows, childOf, keysOf, schemaAt } from '../schema.js';
import { validate } from './validator.js';

/** What the JSON Schema finds wrong, in a player's words. */
export function checkShape(settings: unknown): Problem[] {
  if (validate(settings)) return [];
  const problems = (validate.errors ?? []).map((error) => explain(error, settings));
  return [...new Map(problems.map((problem) => [problem.path.join('/'), problem])).values()];
}

function explain({ instancePath, keyword, params }: ErrorObject, settings: unknown): Problem {
  const steps = instancePath.split('/').slice(1);
  const path = steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const schema = schemaAt(SCHEMA, path) ?? {};
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    return { path: [...path, key], message: `Unknown key ${quoted(key)}: ${fixFor(key, path)}` };
  }
  if (keyword === 'required') {
    return { path, message: `${nameOf(path)} needs the key ${String(params.missingProperty)}.` };
  }
  const value = path.reduce((owner, step) => (owner as Record<string, unknown>)[step], settings);
  const message = `${nameOf(path)} must be ${expected(schema)}, not ${found(value)}.`;
  return { path, message: message + hintFor(value, schema) };
}

/** A known key in the wrong place is nearly always a slip of indentation. */
function fixFor(key: string, path: Path): string {
  const keys = keysOf(schemaAt(SCHEMA, path));
  if (nearestName(key, keys)) return suggestion(key, keys);
  if (/:|=/.test(key)) return 'write key: value, with a space after the colon.';
  if (path.length > 0 && childOf(SCHEMA, key)) return 'it belongs at the start of its line.';
  const section = keysOf(SCHEMA).find((name) => childOf(childOf(SCHEMA, name), key));
  return section ? `indent it under ${section}.` : suggestion(key, keys);
}

function expected(schema: Schema): string {
  if (schema.enum) return listed(schema.enum.map(String), 'or');
  if (schema.pattern) return 'a shade such as "#ff8800"';
  const { minimum, maximum, minItems, maxItems, maxLength } = schema;
  const kinds = {
    boolean: 'true or false',
    integer:
      maximum &&
      (minimum === maximum ? `${maximum}` : `a whole number from ${minimum} to ${maximum}`),
    array: maxItems ? `a list of ${minItems} to ${maxItems}` : 'a list',
    string: maxLength ? `text of 1 to ${maxLength} characters` : 'text',
    object: 'a set of "key: value" lines',
  };
  return Object.entries(kinds)
    .flatMap(([type, words]) => (words && allows(schema, type) ? [words] : []))
    .join(', or ');
}

function found(value: unknown): string {
  if (value === null || value === '') return 'empty';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'a set of keys';
  return typeof value === 'string' ? quoted(value) : JSON.stringify(value);
}

function hintFor(value: unknown, schema: Schema): string {
  if (typeof value === 'string' && value !== '') {
    const meant = nearestName(value, schema.enum?.map(String) ?? []);
    if (meant) return ` Did you mean ${meant}?`;
    return allows(schema, 'object') ? ' Put a colon and a space after each key.' : '';
  }
  const isText = allows(schema, 'string') && !schema.enum;
  return isText ? ' If it starts with a sign such as #, [ or {, put quotes around it.' : '';
}
