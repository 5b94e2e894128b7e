import {
  type Document,
  type LineCounter,
  type Node,
  type Scalar,
  isScalar,
  parse,
  parseAllDocuments,
  visit,
} from 'yaml';
import { YamlError, reworded } from './yaml-error.js';

/** The library multiplies the uses of nested aliases. Its default, 100, refuses ordinary files. */
const MAX_ALIAS_COUNT = 10_000;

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

/** Throws for the first mistake, since those after it mostly follow from it. */
export function parseYaml(text: string, lineCounter: LineCounter): Parsed {
  // Pasted text brings no-break spaces and Markdown fences. As spaces, they keep every offset.
  const blanked = text.replace(/\u00a0|^```.*/gm, (pasted) => ' '.repeat(pasted.length));
  const documents = parseAllDocuments(blanked, {
    // This leaves 0123 and No as they were typed.
    schema: 'failsafe',
    merge: true,
    // Repeated keys are found later, in any spelling.
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw reworded(error, text);
  const [document, second] = documents.filter(hasContents);
  if (second)
    throw new YamlError('A second document starts here. Remove the --- line.', second.range[0]);
  if (!document) return { value: null, contents: null };

  const anchors = new Set<string | undefined>();
  visit(document, {
    Alias(_, alias) {
      if (!anchors.has(alias.source))
        throw new YamlError(
          `*${alias.source} names no anchor. Put quotes around it.`,
          offsetOf(alias),
        );
    },
    Value(role, node) {
      anchors.add(node.anchor);
      if (node.tag?.startsWith('!'))
        throw new YamlError(
          `${node.tag} is read as a tag. Put quotes around the value.`,
          offsetOf(node),
        );
      // Keys stay strings, so that a merge can compare them.
      if (isScalar(node) && role !== 'key') node.value = new Written(textOf(node, text), node);
    },
  });
  const value: unknown = document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIAS_COUNT });
  return { value, contents: document.contents };
}

function hasContents({ contents }: Document.Parsed): boolean {
  return contents !== null && !(isScalar(contents) && contents.value === '');
}

/** Inside quotes a no-break space is meant, so such a value is read from the original text. */
function textOf({ type, range, value }: Scalar, text: string): string {
  const source = type?.startsWith('QUOTE') ? text.slice(range![0], range![1]) : '';
  return String(source.includes('\u00a0') ? parse(source) : value);
}

export function offsetOf({ range }: Node): number {
  return range?.[0] ?? 0;
}
