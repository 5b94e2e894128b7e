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
import { findName, grouped } from '../core/text.js';
import { coerce, guessType, withoutCurlyQuotes } from './coerce.js';
import { type Path, type Problem, nameOf } from './problem.js';
import { type Schema, allows, childOf, keysOf } from './schema.js';

/** Counted with every alias written out, which is what defuses a bomb. */
const LIMITS = { values: 60_000, keys: 1_000, aliases: 200, characters: 1_000_000 };
const MAX_DEPTH = 32;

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
    if (path.length > MAX_DEPTH) throw new LimitError('An alias contains itself.', this.offset);
    this.spend('values');
    const node = this.follow(given);
    if (isMap(node)) return this.readMap(node, schema, path);
    if (isSeq(node)) return this.readList(node, schema, path);
    if (isScalar(node)) return this.readScalar(node, schema, path);
    return schema ? coerce('', schema) : null;
  }

  private follow(node: unknown): unknown {
    if (!isAlias(node)) return node;
    this.spend('aliases');
    return node.resolve(this.document);
  }

  private readMap(map: YAMLMap, schema: Schema | undefined, path: Path): object {
    const entries = new Map<string, unknown>();
    const inherited: object[] = [];
    for (const { key, value } of map.items) {
      if (isNode(key)) this.offset = key.range?.[0] ?? this.offset;
      this.spend('keys');
      const typed = isScalar(key) ? String(key.value) : '[a list or map]';
      if (typed === '<<' && isAlias(value)) {
        inherited.push(this.read(value, schema, path) as object);
        continue;
      }
      const name = findName(typed, keysOf(schema)) ?? typed;
      const child = [...path, name];
      this.offsets.set(child.join('/'), this.offset);
      if (entries.has(name)) {
        this.problems.push({ path: child, message: `${nameOf(child)} is set twice. Keep one.` });
      }
      entries.set(name, this.read(value, childOf(schema, name), child));
    }
    return Object.fromEntries([...inherited.flatMap((base) => Object.entries(base)), ...entries]);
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
    if (plain && allows(schema, 'string') && this.losesText(node, path)) {
      const message = `YAML drops part of ${nameOf(path)}, taking # for a comment or & for a name. Put quotes around the value.`;
      this.problems.push({ path, message });
      return text || '#000';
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

  private losesText({ value, range, anchor }: Scalar, path: Path): boolean {
    const rest = this.text.slice(range![1], range![1] + 20);
    if (value === '') return anchor !== undefined || /^ *#/.test(rest) || path[0] === 'messages';
    return path[0] === 'messages' && /^ +# ?\{|^ +#\d/.test(rest);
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
