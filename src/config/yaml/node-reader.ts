import {
  type Document,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
} from 'yaml';
import { findName, grouped } from '../../core/text.js';
import { coerce, guessType, withoutCurlyQuotes } from './coerce.js';
import { PHRASE } from '../keys.js';
import { MAX_DEPTH, TOO_DEEP } from './parse-yaml.js';
import { type Path, type Problem, nameOf } from './problem.js';
import { type Schema, allows, childOf, keysOf } from '../schema.js';

/** Counted with every alias written out, which is what defuses a bomb. */
const LIMITS = { values: 60_000, keys: 1_000, aliases: 200, characters: 1_000_000 };
const NOT_SET = /^(~|null|Null|NULL)$/;

export class LimitError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Turns YAML nodes into plain values, as the schema means them, and notes where each stood. */
export class NodeReader {
  readonly problems: Problem[] = [];
  private readonly offsets = new Map<string, number>();
  private readonly left = { ...LIMITS };
  /** The lists and maps that are being read. */
  private readonly open = new Set<unknown>();
  private offset = 0;

  constructor(
    private readonly document: Document,
    private readonly text: string,
  ) {}

  offsetOf(path: Path): number | undefined {
    return this.offsets.get(path.join('/'));
  }

  read(given: unknown, schema: Schema | undefined, path: Path): unknown {
    if (isNode(given)) this.offset = given.range?.[0] ?? this.offset;
    if (this.offsetOf(path) === undefined) this.offsets.set(path.join('/'), this.offset);
    this.spend('values');
    const node = this.follow(given);
    if (isScalar(node)) return this.readScalar(node, schema, path);
    if (!isMap(node) && !isSeq(node)) return schema ? coerce('', schema) : null;
    if (this.open.has(node)) throw new LimitError('An alias contains itself.', this.offset);
    if (path.length >= MAX_DEPTH) throw new LimitError(TOO_DEEP, this.offset);
    this.open.add(node);
    const value = isMap(node)
      ? this.readMap(node, schema, path)
      : this.readList(node, schema, path);
    this.open.delete(node);
    return value;
  }

  private follow(node: unknown): unknown {
    if (!isAlias(node)) return node;
    this.spend('aliases');
    return node.resolve(this.document);
  }

  private readMap(map: YAMLMap, schema: Schema | undefined, path: Path): object {
    const entries = new Map<string, unknown>();
    const merged: [string, unknown][] = [];
    for (const item of map.items) {
      if (isNode(item.key)) this.offset = item.key.range?.[0] ?? this.offset;
      this.spend('keys');
      const key = this.follow(item.key);
      if (isScalar(key) && key.type === 'PLAIN' && key.value === '<<') {
        merged.push(...this.readMerge(item.value, schema, path));
        continue;
      }
      const typed = isScalar(key) ? String(key.value) : '[a list or map]';
      const name = findName(typed, keysOf(schema)) ?? typed;
      const child = [...path, name];
      const childSchema = childOf(schema, name);
      this.offsets.set(child.join('/'), this.offset);
      if (entries.has(name)) {
        this.problems.push({ path: child, message: `${nameOf(child)} is set twice. Keep one.` });
      }
      const isSet = !childSchema || !this.isNull(item.value);
      entries.set(name, isSet ? this.read(item.value, childSchema, child) : undefined);
    }
    // As in YAML's own merge, a map's own keys win, and then those merged first.
    for (const [name, value] of merged) if (!entries.has(name)) entries.set(name, value);
    return Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
  }

  private readMerge(given: unknown, schema: Schema | undefined, path: Path): [string, unknown][] {
    const value = this.follow(given);
    const sources = isSeq(value) ? value.items.map((item) => this.follow(item)) : [value];
    if (sources.every(isMap))
      return sources.flatMap((source) => Object.entries(this.read(source, schema, path) as object));
    throw new LimitError(
      '<< merges a set of keys, or a list of such sets, and nothing else.',
      this.offset,
    );
  }

  private isNull(given: unknown): boolean {
    const node = isAlias(given) ? this.follow(given) : given;
    return isScalar(node) && node.type === 'PLAIN' && !node.tag && NOT_SET.test(String(node.value));
  }

  private readList(list: YAMLSeq, schema: Schema | undefined, path: Path): unknown {
    const items = list.items.map((item, index) => this.read(item, schema?.items, [...path, index]));
    // An excluded code may be written as a list of its pegs.
    const isCode = path.length === 2 && path[0] === 'exclude';
    return isCode && items.every((item) => typeof item !== 'object') ? items.join(', ') : items;
  }

  private readScalar(node: Scalar, schema: Schema | undefined, path: Path): unknown {
    const plain = node.type === 'PLAIN';
    const text = plain ? withoutCurlyQuotes(String(node.value)) : String(node.value);
    this.spend('characters', text.length);
    if (!schema) return plain ? guessType(text) : text;
    const isPhrase = schema === PHRASE;
    if (plain && allows(schema, 'string') && this.losesText(node, isPhrase)) {
      const message = `YAML drops part of ${nameOf(path)}, taking # for a comment or & for a name. Put quotes around the value.`;
      this.problems.push({ path, message });
      return text || '#000';
    }
    if (plain && isPhrase && text === '') {
      const message = `${nameOf(path)} has no text. Write some, write "" for none, or remove the line.`;
      this.problems.push({ path, message });
    }
    if (plain && this.runsLinesTogether(node, path)) {
      const message = `YAML reads these lines as one entry. Start each with a dash and a space, or separate them with commas.`;
      this.problems.push({ path, message });
    }
    return coerce(node.type?.startsWith('BLOCK') ? text.trimEnd() : text, schema);
  }

  private runsLinesTogether({ range }: Scalar, [key]: Path): boolean {
    const isList = key === 'colours' || key === 'exclude';
    return isList && /[^,\s] *\n/.test(this.text.slice(range![0], range![1]));
  }

  private losesText({ value, range, anchor }: Scalar, isPhrase: boolean): boolean {
    const rest = this.text.slice(range![1], range![1] + 20);
    if (value === '') return anchor !== undefined || /^ *#/.test(rest);
    return isPhrase && /^ +# ?\{|^ +#\d/.test(rest);
  }

  private spend(what: keyof typeof LIMITS, amount: number = 1): void {
    if ((this.left[what] -= amount) >= 0) return;
    const limit = grouped(LIMITS[what]);
    throw new LimitError(
      `Too many ${what}: the limit is ${limit}, with aliases written out.`,
      this.offset,
    );
  }
}
