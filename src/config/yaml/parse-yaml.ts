import {
  type CST,
  Composer,
  type Document,
  Lexer,
  LineCounter,
  Parser,
  isScalar,
  visit,
} from 'yaml';
import { grouped } from '../../core/text.js';
import type { Place, Report } from './problem.js';

export const MAX_DEPTH = 32;
export const TOO_DEEP = `This is nested too deeply: the limit is ${MAX_DEPTH} levels.`;
const MAX_TOKENS = 150_000;
const MAX_REPAIRS = 10;

export interface Parsed {
  /** Missing if the text could not be understood. Every scalar in it is a string. */
  readonly document?: Document.Parsed;
  readonly text: string;
  readonly reports: readonly Report[];
  placeOf(offset: number): Place;
}

interface Attempt extends Omit<Parsed, 'reports'> {
  readonly fault?: { readonly offset: number; readonly message: string };
}

/** A value that starts with one of YAML's signs, or holds ": ", where plain text was meant. */
const UNQUOTED = [
  /^([^#]*\bhex:\s+)(#[\da-f]+)(.*)$/i,
  /^([^#]*?[{,]\s*\w+:\s+)([*&!|>%@`#?-][^,}]*?)(\s*[,}].*)$/,
  /^(\s*(?:- +)?\w+:\s+)([*&!|>%@`?,\]}-].*?|\{\w+\}.+?|[^\s'"[{#][^#]*:(?: .*?)?)(\s*)$/,
  /^([^#]*?(?:^\s*- |[[,])\s*)([*&!|>%@`#][^\s,\]]*)(\s*(?:[,\]].*)?)$/,
];

/** Where quotes would mend a line, says so and reads on, to report the other mistakes too. */
export function parseYaml(source: string): Parsed {
  const reports: Report[] = [];
  for (let text = source; ;) {
    const { fault, ...attempt } = parse(text);
    if (!fault) return { ...attempt, reports };
    const place = attempt.placeOf(fault.offset);
    const repair = reports.length < MAX_REPAIRS ? quoteCulprit(text, place.line) : undefined;
    reports.push(repair?.report ?? { place, message: fault.message });
    if (!repair) return { ...attempt, document: undefined, reports };
    text = repair.text;
  }
}

/** A `#` swallows its line's closing bracket, so the fault can show up some lines later. */
function quoteCulprit(text: string, line: number): { text: string; report: Report } | undefined {
  const lines = text.split('\n');
  for (let at = line - 1; at >= Math.max(0, line - 4); at--) {
    const source = lines[at] ?? '';
    if (source.length > 500) continue;
    const [, before, value, after] = UNQUOTED.map((form) => form.exec(source)).find(Boolean) ?? [];
    if (!before || !value || (at < line - 1 && !value.startsWith('#'))) continue;
    const mended = JSON.stringify(value);
    const message = `YAML gives signs in this value a meaning. Put quotes around it: ${mended}`;
    return {
      text: lines.with(at, before + mended + after).join('\n'),
      report: { place: { line: at + 1, column: before.length + 1 }, message },
    };
  }
  return undefined;
}

/** Feeds the parser token by token, so that a hostile file is refused before it costs anything. */
function parse(text: string): Attempt {
  const lines = new LineCounter();
  const placeOf = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  const failAt = (offset: number, message: string): Attempt => ({
    text,
    placeOf,
    fault: { offset, message },
  });
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and a value. The reader of the nodes counts exactly.
    if (parser.stack.length > MAX_DEPTH + 4) return failAt(parser.offset, TOO_DEEP);
    if (++count > MAX_TOKENS) {
      return failAt(
        parser.offset,
        `Too many keys and values: the limit is ${grouped(MAX_TOKENS)} words and signs.`,
      );
    }
  }
  // The failsafe schema leaves 0123 and No as they were typed. Repeated keys are found later.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const documents = [...composer.compose([...tokens, ...parser.end()], true, text.length)];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) return failAt(error.pos[0], explain(error.code, error.message));
  const [document = documents[0]!, second] = documents.filter(hasContents);
  if (second) return failAt(second.range[0], 'A second document starts here. Remove the --- line.');
  return { text, placeOf, document, fault: findStrayMark(document) };
}

function hasContents({ contents }: Document.Parsed): boolean {
  return contents !== null && !(isScalar(contents) && contents.value === '');
}

/** `!x`, and `*x` with no `&x` before it, are valid YAML, but were surely meant as text. */
function findStrayMark(document: Document.Parsed): Attempt['fault'] {
  const anchors = new Set<string | undefined>();
  let fault: Attempt['fault'];
  visit(document, {
    Alias(_, { source, range }) {
      if (anchors.has(source)) return;
      fault ??= { offset: range![0], message: `*${source} names no anchor. Put quotes around it.` };
    },
    Value(_, { anchor, tag, range }) {
      anchors.add(anchor);
      if (!tag?.startsWith('!')) return;
      fault ??= {
        offset: range![0],
        message: `${tag} is read as a tag. Put quotes around the value.`,
      };
    },
  });
  return fault;
}

function explain(code: string, message: string): string {
  const fix =
    code === 'TAB_AS_INDENT'
      ? 'Indent with spaces.'
      : /IMPLICIT_KEY/.test(code) || /implicit/i.test(message)
        ? 'Check the indentation, and that each key has a colon and a space after it.'
        : 'Check the indentation, brackets and quotes on this line and the one above.';
  return `This is not valid YAML: ${message.slice(0, 200)}. ${fix}`;
}
