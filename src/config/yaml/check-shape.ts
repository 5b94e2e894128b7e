import type { ErrorObject } from 'ajv';
import { listed, nearestName, quoted } from '../../core/text.js';
import { SCHEMA } from '../keys.js';
import { type Schema, allows, childOf, keysOf, schemaAt } from '../schema.js';
import { expected } from './expected.js';
import { inline } from './inline.js';
import { type Problem, nameOf, valueAt } from './problem.js';
import { type LineOf, fixForKey } from './unknown-key.js';
import { validate } from './validator.js';

/** What the JSON Schema finds wrong, in a player's words. */
export function checkShape(settings: unknown, lineOf: LineOf): Problem[] {
  if (validate(settings)) return [];
  const problems = (validate.errors ?? []).map((error) => explain(error, settings, lineOf));
  return [...new Map(problems.map((problem) => [problem.path.join('/'), problem])).values()];
}

function explain(
  { instancePath, keyword, params }: ErrorObject,
  settings: unknown,
  lineOf: LineOf,
): Problem {
  const steps = instancePath.split('/').slice(1);
  const path = steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const schema = schemaAt(SCHEMA, path) ?? {};
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    const fix = fixForKey(key, path, settings, lineOf);
    return { path: [...path, key], message: `Unknown key ${quoted(key)}: ${fix}` };
  }
  if (keyword === 'required') {
    return { path, message: `${nameOf(path)} needs the key ${String(params.missingProperty)}.` };
  }
  const value = valueAt(settings, path);
  const message = `${nameOf(path)} must be ${expected(schema)}, not ${found(value)}.`;
  return { path, message: message + hintFor(value, schema) };
}

function found(value: unknown): string {
  if (value === null || value === '') return 'empty';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'a set of keys';
  return typeof value === 'string' ? quoted(value) : JSON.stringify(value);
}

function hintFor(value: unknown, schema: Schema): string {
  if (value === '' && allows(schema, 'string') && !schema.enum)
    return ' Write a word or a sign, such as "-", or remove the line.';
  const list = keysOf(schema).find((key) => allows(childOf(schema, key), 'array'));
  if (Array.isArray(value) && list && schema !== SCHEMA && !allows(schema, 'string'))
    return ` A list goes under a key: { ${list}: ${inline(value.slice(0, 3))} }`;
  if (typeof value === 'string' && value !== '') {
    const meant = nearestName(value, schema.enum?.map(String) ?? []);
    if (meant) return ` Did you mean ${meant}?`;
    if (!allows(schema, 'object') || allows(schema, 'string')) return '';
    if (/[:=]/.test(value) || schema === SCHEMA) return ' Put a colon and a space after each key.';
    return ` Indent them below it. Its keys are ${listed(keysOf(schema))}.`;
  }
  if (Array.isArray(value) && value.length === 1 && schema.minItems)
    return ' Put commas between them.';
  // A real list is no sign that wants quotes.
  if (Array.isArray(value) && value.length > 1)
    return schema.description ? ` ${schema.description.split('\n')[0]}` : '';
  const isText = allows(schema, 'string') && !schema.enum;
  return isText ? ' If it starts with a sign such as #, [ or {, put quotes around it.' : '';
}
