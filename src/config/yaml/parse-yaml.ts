import {
  type Alias,
  CST,
  type Document,
  type LineCounter,
  type Node,
  type Scalar,
  isCollection,
  isScalar,
  parseAllDocuments,
  visit,
} from 'yaml';
import { MAX_DEPTH, TOO_DEEP, YamlError, reworded, rewordedAt } from './yaml-error.js';

const MAX_ALIASES = 200;
/** The library multiplies the uses of nested aliases. Its default, 100, refuses ordinary files. */
const MAX_ALIAS_PRODUCT = 10_000;

/** A scalar with its node, because quotes and comments decide what its text means. */
export class Written {
  constructor(
    readonly text: string,
    readonly node: Scalar,
  ) {}

  toString(): string {
    return this.text;
  }
}

export interface Parsed {
  /** Maps, arrays and `Written` scalars, with aliases and merges resolved. */
  readonly value: unknown;
  /** The nodes, which know where each key stands. */
  readonly contents: Node | null;
}

/** Throws a `YamlError` for the first mistake, since those after it mostly follow from it. */
export function parseYaml(text: string, lineCounter: LineCounter): Parsed {
  const documents = parseDocuments(text, lineCounter);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw reworded(error, text);
  const [document, second] = documents.filter(hasContents);
  if (second)
    throw new YamlError('A second document starts here. Remove the --- line.', second.range[0]);
  if (!document) return { value: null, contents: null };
  checkNodes(document);
  return { value: valueOf(document, text), contents: document.contents };
}

function parseDocuments(text: string, lineCounter: LineCounter): Document.Parsed[] {
  try {
    // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
    return parseAllDocuments(text.replaceAll('\u00a0', ' '), {
      // This leaves 0123 and No as they were typed.
      schema: 'failsafe',
      merge: true,
      // Repeated keys are found later, in any spelling.
      uniqueKeys: false,
      prettyErrors: false,
      lineCounter,
    });
  } catch (error) {
    // The parser overflows the stack when it closes thousands of levels at once.
    throw error instanceof RangeError ? new YamlError(TOO_DEEP, 0) : error;
  }
}

function hasContents({ contents }: Document.Parsed): boolean {
  return contents !== null && !(isScalar(contents) && contents.value === '');
}

/** Refuses what the library would pass over, or report without a place. */
function checkNodes(document: Document.Parsed): void {
  let aliases = 0;
  const checkAlias = (alias: Alias, ancestors: readonly unknown[]): string | undefined => {
    if (++aliases > MAX_ALIASES) return `Too many aliases: the limit is ${MAX_ALIASES}.`;
    const target = alias.resolve(document);
    if (!target) return `*${alias.source} names no anchor. Put quotes around it.`;
    return ancestors.includes(target) ? 'An alias contains itself.' : undefined;
  };
  visit(document, {
    Alias(_, alias, ancestors) {
      const mistake = checkAlias(alias, ancestors);
      if (mistake) throw new YamlError(mistake, offsetOf(alias));
    },
    Value(_, node, ancestors) {
      if (ancestors.filter(isCollection).length > MAX_DEPTH)
        throw new YamlError(TOO_DEEP, offsetOf(node));
      if (!node.tag?.startsWith('!')) return;
      const message = `${node.tag} is read as a tag. Put quotes around the value.`;
      throw new YamlError(message, offsetOf(node));
    },
  });
}

function valueOf(document: Document.Parsed, text: string): unknown {
  let lastMerge = 0;
  visit(document, {
    Scalar(role, node) {
      const { addToJSMap: merge } = node;
      // The library's error for a bad merge does not say which one it was.
      if (merge)
        node.addToJSMap = (...given) => {
          lastMerge = offsetOf(node);
          merge(...given);
        };
      // Keys stay strings, so that a merge can compare them.
      if (role !== 'key') node.value = new Written(textOf(node, text), node);
    },
  });
  try {
    return document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIAS_PRODUCT });
  } catch (error) {
    throw rewordedAt(error, lastMerge);
  }
}

/** Inside quotes a no-break space is meant, so such a value is read from the original text. */
function textOf({ type, range, value }: Scalar, text: string): string {
  const source = type?.startsWith('QUOTE') ? text.slice(range![0], range![1]) : '';
  if (!source.includes('\u00a0')) return String(value);
  const token: CST.FlowScalar = {
    type: type === 'QUOTE_DOUBLE' ? 'double-quoted-scalar' : 'single-quoted-scalar',
    source,
    offset: range![0],
    indent: 0,
  };
  return CST.resolveAsScalar(token, true, () => {}).value;
}

export function offsetOf({ range }: Node): number {
  return range?.[0] ?? 0;
}
