import { reasonOf } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { listed, quoted } from '../core/text.js';
import {
  type Accepts,
  type Entry,
  type Role,
  type WordFile,
  areAbbreviations,
  placeOfWord,
  roleOf,
} from './entry.js';
import { readRows } from './table.js';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const MAX_DEPTH = 8;

/** Lists of words or of records, alone or under names, or an object from word to clue. */
export function readJson(text: string, accepts: Accepts): Result<WordFile> {
  const data = parse(text);
  if (!data.ok) return data;
  if (isPairs(data.value)) {
    const rows = data.value.map((cells, index) => ({ cells: cells.map(String), line: index + 1 }));
    return readRows(rows, ',', accepts);
  }
  const entries: Entry[] = [];
  const add = (word: unknown, clue?: unknown, category?: unknown): void => {
    const textOf = (value: unknown): string | undefined =>
      typeof value === 'string' ? value : undefined;
    entries.push({
      text: String(word),
      line: entries.length + 1,
      clue: textOf(clue),
      category: textOf(category),
    });
  };
  let unclear: string[] | undefined;

  function visit(value: unknown, category: unknown, depth: number): void {
    if (depth > MAX_DEPTH || value === null) return;
    if (Array.isArray(value)) {
      for (const item of value) visit(item, category, depth + 1);
    } else if (isFields(value)) visitFields(value, category, depth);
    else add(value, undefined, category);
  }

  function visitFields(fields: Fields, outer: unknown, depth: number): void {
    const names = Object.keys(fields);
    const field = (role: Role): unknown =>
      fields[names.find((name) => roleOf(name) === role) ?? ''];
    const nested = names.filter(
      (name) => typeof fields[name] === 'object' && fields[name] !== null,
    );
    const [word, clue] = [field('text'), field('clue')];
    const category = typeof field('category') === 'string' ? field('category') : outer;
    const lesser = names[placeOfWord(names) ?? -1];
    const isMap = depth === 0 && names.length > 8;
    if (typeof word === 'string' && !isMap) return add(word, clue, category);
    if (typeof word === 'object' && !isMap)
      return visit(word, depth > 0 ? (category ?? fields.name) : category, depth + 1);
    if (nested.length > 0) {
      for (const name of nested) {
        const inner = fields[name];
        if (isFields(inner) && isRecordWithoutWord(inner))
          visitFields({ ...inner, word: name }, category, depth + 1);
        else visit(inner, nested.length > 1 ? name : category, depth + 1);
      }
    } else if (depth > 0 && lesser !== undefined) add(fields[lesser], clue, category);
    else if (areAbbreviations(names)) names.forEach((name) => add(fields[name], name, outer));
    else if (depth === 0 || outer) names.forEach((name) => add(name, fields[name], outer));
    else {
      const playable = names.filter(
        (name) => typeof fields[name] === 'string' && !roleOf(name) && accepts(fields[name]),
      );
      if (playable.length === 1) add(fields[playable[0]!], clue, category);
      else unclear ??= names;
    }
  }

  visit(data.value, undefined, 0);
  if (!unclear) return ok({ format: 'JSON', entries });
  return fail(
    `has records with the fields ${listed(unclear.slice(0, 9).map(quoted))}, and it is unclear which is the word. Call that one "word".`,
  );
}

/** As in `[["otter", "swims"], …]`, which is a table. */
function isPairs(data: unknown): data is unknown[][] {
  const isPair = (row: unknown): boolean =>
    Array.isArray(row) && row.length === 2 && row.every((cell) => typeof cell !== 'object');
  return Array.isArray(data) && data.length > 0 && data.every(isPair);
}

/** As in `"otter": { "clue": … }`. */
function isRecordWithoutWord(fields: Fields): boolean {
  const roles = Object.keys(fields)
    .filter((name) => typeof fields[name] === 'string')
    .map(roleOf);
  return roles.some(Boolean) && !Object.keys(fields).some((name) => roleOf(name) === 'text');
}

function parse(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    try {
      // JSON Lines: a record on each line.
      return ok(JSON.parse(`[${text.trim().split(/\n+/).join(',')}]`));
    } catch {
      return fail(`looks like JSON, but is not valid: ${reasonOf(error)}`);
    }
  }
}
