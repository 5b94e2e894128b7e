import { type Pair, type Scalar, isMap, isNode, isScalar, isSeq } from 'yaml';
import { findName, grouped } from '../../core/text.js';
import { PHRASE } from '../keys.js';
import { type Schema, allows, childOf, keysOf } from '../schema.js';
import { coerce, guessType, withoutCurlyQuotes } from './coerce.js';
import { Written, offsetOf } from './parse-yaml.js';
import { type Path, type Problem, nameOf } from './problem.js';
import { YamlError } from './yaml-error.js';

/** Counted with every alias written out, which is what defuses a bomb. */
const LIMITS = { values: 60_000, keys: 1_000, characters: 1_000_000 };
const NOT_SET = /^(~|null|Null|NULL)$/;

/** Reads parsed YAML as the schema means it, and notes where each value stood. */
export class ValueReader {
  readonly problems: Problem[] = [];
  private readonly offsets = new Map<string, number>();
  private readonly left = { ...LIMITS };
  private offset = 0;

  constructor(private readonly text: string) {}

  offsetAt(path: Path): number | undefined {
    return this.offsets.get(path.join('/'));
  }

  /** `node` is where the value stands. What an alias or a merge brings in has none. */
  read(value: unknown, node: unknown, schema: Schema | undefined, path: Path): unknown {
    this.mark(path, node ?? (value instanceof Written ? value.node : undefined));
    this.spend('values');
    if (value instanceof Written) return this.readScalar(value, schema, path);
    // An alias of a key.
    if (typeof value === 'string') return schema ? coerce(value, schema) : guessType(value);
    if (value === null) return schema ? coerce('', schema) : null;
    return value instanceof Map
      ? this.readMap(value, isMap(node) ? node.items : [], schema, path)
      : this.readList(value as Iterable<unknown>, isSeq(node) ? node.items : [], schema, path);
  }

  private readMap(
    map: ReadonlyMap<unknown, unknown>,
    pairs: readonly Pair[],
    schema: Schema | undefined,
    path: Path,
  ): object {
    this.spend('keys', map.size);
    const spelt = (typed: string): string => findName(typed, keysOf(schema)) ?? typed;
    const own = new Map<string, Pair<Scalar>>();
    for (const pair of pairs.filter(hasTextKey)) {
      const name = spelt(String(pair.key.value));
      const child = [...path, name];
      this.offsets.set(child.join('/'), offsetOf(pair.key));
      if (own.has(name))
        this.problems.push({ path: child, message: `${nameOf(child)} is set twice. Keep one.` });
      own.set(name, pair);
    }
    const entries = new Map<string, unknown>();
    for (const [key, value] of map) {
      const name = spelt(
        key instanceof Map || Array.isArray(key) ? '[a list or map]' : String(key),
      );
      const pair = own.get(name);
      // The library merges by exact spelling, so `Pegs` does not hide a merged `pegs`.
      const isHidden = pair ? pair.key.value !== key : entries.has(name);
      // A key that is an alias is not a string, so the library has not compared it at all.
      if (isHidden && !(key instanceof Written)) continue;
      const childSchema = childOf(schema, name);
      const isSet = !childSchema || !isNull(value);
      entries.set(
        name,
        isSet ? this.read(value, pair?.value, childSchema, [...path, name]) : undefined,
      );
    }
    return Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
  }

  private readList(
    list: Iterable<unknown>,
    nodes: readonly unknown[],
    schema: Schema | undefined,
    path: Path,
  ): unknown {
    const items = Array.from(list, (item, index) =>
      this.read(item, nodes[index], schema?.items, [...path, index]),
    );
    // An excluded code may be written as a list of its pegs.
    const isCode = path.length === 2 && path[0] === 'exclude';
    return isCode && items.every((item) => typeof item !== 'object') ? items.join(', ') : items;
  }

  private readScalar(written: Written, schema: Schema | undefined, path: Path): unknown {
    const { node } = written;
    const plain = node.type === 'PLAIN';
    const text = plain ? withoutCurlyQuotes(written.text) : written.text;
    this.spend('characters', text.length);
    // As a number, the seed 1.10 would be another than --seed 1.10.
    if (!schema)
      return plain && !(path.at(-1) === 'seed' && text.includes('.')) ? guessType(text) : text;
    const isPhrase = schema === PHRASE;
    if (plain && allows(schema, 'string') && this.losesText(written, isPhrase)) {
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

  private losesText({ text, node: { range, anchor } }: Written, isPhrase: boolean): boolean {
    const rest = this.text.slice(range![1], range![1] + 20);
    if (text === '') return anchor !== undefined || /^ *#/.test(rest);
    return isPhrase && /^ +# ?\{|^ +#\d/.test(rest);
  }

  private mark(path: Path, node: unknown): void {
    if (isNode(node)) this.offset = offsetOf(node);
    if (this.offsetAt(path) === undefined) this.offsets.set(path.join('/'), this.offset);
  }

  private spend(what: keyof typeof LIMITS, amount: number = 1): void {
    if ((this.left[what] -= amount) >= 0) return;
    const limit = grouped(LIMITS[what]);
    throw new YamlError(
      `Too many ${what}: the limit is ${limit}, with aliases written out.`,
      this.offset,
    );
  }
}

function hasTextKey(pair: Pair): pair is Pair<Scalar> {
  return isScalar(pair.key) && typeof pair.key.value === 'string';
}

function isNull(value: unknown): boolean {
  if (!(value instanceof Written)) return false;
  return value.node.type === 'PLAIN' && !value.node.tag && NOT_SET.test(value.text);
}
