// Turns typed text into the value that the schema asks for. What does not convert is left as it
// is, for the schema to refuse.
import { findName } from '../../core/text.js';
import { type Schema, allows } from '../schema.js';

const TRUTHS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'yes', 'on', 'y'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', 'n'].map((word) => [word, false] as const),
]);

export function coerce(text: string, schema: Schema): unknown {
  const word = text.trim();
  const truth = TRUTHS.get(word.toLowerCase());
  if (schema.enum) {
    if (truth !== undefined && schema.enum.includes(truth)) return truth;
    return findName(word, schema.enum.map(String)) ?? text;
  }
  if (allows(schema, 'string')) return text;
  if (allows(schema, 'boolean') && (truth !== undefined || !allows(schema, 'array')))
    return truth ?? text;
  if (allows(schema, 'integer') && /^[+-]?\d+(\.\d+)?$/.test(word)) return Number(word);
  const isEmpty = /^(|~|null)$/i.test(word);
  if (allows(schema, 'array')) return isEmpty ? [] : splitList(word, schema);
  return allows(schema, 'object') && isEmpty ? {} : text;
}

/** A word processor's quotes, which to YAML are part of the text. */
export function withoutCurlyQuotes(text: string): string {
  return /^[“„‘]([^“”„‘]*)[”“’]$/.exec(text)?.[1] ?? text;
}

/** Spaces separate only where one entry alone would be too few. */
function splitList(text: string, { minItems = 0 }: Schema): string[] {
  const [, from, to] = /^(\d) ?(?:-|–|\.\.|to) ?(\d)$/.exec(text) ?? [];
  if (minItems > 1 && Number(from) < Number(to))
    return [...'0123456789'].slice(Number(from), Number(to) + 1);
  const marked = text.split(/[,;]|[ \u00a0]and[ \u00a0]/);
  return (minItems > 1 && marked.length === 1 ? text.split(/\s+/) : marked)
    .map((item) => withoutCurlyQuotes(item.trim()))
    .filter(Boolean);
}

/** An option has no schema. It becomes a number only where that loses nothing: 007 stays text. */
export function guessType(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  if (text === '' || text === 'null') return null;
  const isNumber = String(Number(text)) === text || /^-?\d+\.\d*0$/.test(text);
  return isNumber && Number.isFinite(Number(text)) ? Number(text) : text;
}
