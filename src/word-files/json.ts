import { type Result, fail, ok } from '../core/result.js';
import { listed, quoted } from '../core/text.js';
import { findExtras } from './columns.js';
import {
  type Accepts,
  type Entry,
  type WordFile,
  areAbbreviations,
  sampleOfLines,
} from './entry.js';
import { type Role, mentions, placeOfWord, roleOf } from './headings.js';
import { lineOfValue, parseJson } from './json-text.js';
import { readRows } from './table.js';

type Fields = Readonly<Record<string, unknown>>;

interface Found {
  readonly word: unknown;
  readonly clue: unknown;
  readonly category: unknown;
  /** The rest of its record. */
  readonly others?: Fields;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const MAX_DEPTH = 8;

/** Lists of words or of records, alone or under names, or an object from word to clue. */
export function readJson(text: string, accepts: Accepts): Result<WordFile> {
  const data = parseJson(text);
  if (!data.ok) return data;
  if (isPairs(data.value)) {
    const rows = data.value.map((cells, index) => ({ cells: cells.map(String), line: index + 1 }));
    return readRows(rows, ',', accepts);
  }
  const found: Found[] = [];
  const add = (word: unknown, clue: unknown, category: unknown): void => {
    found.push({ word, clue, category });
  };
  const addRecord = (fields: Fields, name: string, category: unknown): void => {
    const { [name]: word, ...others } = fields;
    const clue = others[Object.keys(others).find((other) => roleOf(other) === 'clue') ?? ''];
    found.push({ word, clue, category, others });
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
    const word = field('text');
    const category = typeof field('category') === 'string' ? field('category') : outer;
    const lesser = names[placeOfWord(names) ?? -1];
    const isMap = depth === 0 && names.length > 8;
    if (typeof word === 'string' && !isMap) return addRecord(fields, lesser!, category);
    if (typeof word === 'object' && !isMap)
      return visit(word, depth > 0 ? (category ?? fields.name) : category, depth + 1);
    if (nested.length > 0) {
      for (const name of nested) {
        const inner = fields[name];
        if (isFields(inner) && isRecordWithoutWord(inner))
          visitFields({ ...inner, word: name }, category, depth + 1);
        else visit(inner, nested.length > 1 ? name : category, depth + 1);
      }
    } else if (depth > 0 && lesser !== undefined) addRecord(fields, lesser, category);
    else if (areAbbreviations(names)) names.forEach((name) => add(fields[name], name, outer));
    else if (depth === 0 || outer) names.forEach((name) => add(name, fields[name], outer));
    else {
      const playable = names.filter(
        (name) => typeof fields[name] === 'string' && !roleOf(name) && accepts(fields[name]),
      );
      if (playable.length === 1) addRecord(fields, playable[0]!, category);
      else unclear ??= names;
    }
  }

  visit(data.value, undefined, 0);
  if (!unclear) return ok(fileOf(found, text, accepts));
  return fail(
    `has records with the fields ${listed(unclear.slice(0, 9).map(quoted))}, and it is unclear which is the word. Call that one "word".`,
  );
}

/** The other fields of the records are judged as the columns of a table are. */
function fileOf(found: readonly Found[], text: string, accepts: Accepts): WordFile {
  const records = sampleOfLines(found.flatMap(({ others }) => (others ? [others] : [])));
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const rows = records.map((record) => names.map((name) => textOf(record[name]) ?? ''));
  const { clue = -1, category = -1, isClueGuessed } = findExtras(names, rows, -1, accepts);
  const [clueName = '', categoryName = ''] = [names[clue], names[category]];
  const entries = found.map(({ word, clue, category, others }): Entry => ({
    text: String(word),
    // Finding it is slow, and only a faulty entry is asked for it.
    get line(): number {
      return lineOfValue(text, word);
    },
    clue: textOf(clue ?? others?.[clueName]),
    category: textOf(category ?? others?.[categoryName]),
  }));
  return {
    format: clueName ? `JSON (clue in ${quoted(clueName)})` : 'JSON',
    entries,
    doubts: isClueGuessed ? [['cluesGuessed', { column: quoted(clueName) }]] : [],
  };
}

/** Of a list, such as several hints, the first. */
function textOf(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return typeof first === 'string' ? first : undefined;
}

/** As in `[["otter", "swims"], …]`, which is a table. */
function isPairs(data: unknown): data is unknown[][] {
  const isPair = (row: unknown): boolean =>
    Array.isArray(row) && row.length === 2 && row.every((cell) => typeof cell !== 'object');
  return Array.isArray(data) && data.length > 0 && data.every(isPair);
}

/** As in `"otter": { "clue": … }`. */
function isRecordWithoutWord(fields: Fields): boolean {
  const names = Object.keys(fields);
  return (
    names.some(
      (name) => typeof fields[name] === 'string' && (roleOf(name) || mentions(name, 'clue')),
    ) && !names.some((name) => roleOf(name) === 'text')
  );
}
