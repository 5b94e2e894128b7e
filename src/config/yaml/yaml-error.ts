// The yaml library's errors, with advice for a newcomer.
import type { ErrorCode, YAMLError } from 'yaml';
import { reasonOf } from '../../core/errors.js';

const TOO_DEEP = 'This is nested too deeply, or an alias contains itself.';

const QUOTES = 'Put quotes around a value that starts with a sign, such as * or #, or holds ": ".';
const KEYS = 'Check the indentation, and that each key has a colon and a space after it.';
const COLUMN = "Check this line's indentation. When you remove a #, remove the space after it too.";
const FIXES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_ALIAS: QUOTES,
  BAD_SCALAR_START: QUOTES,
  BLOCK_AS_IMPLICIT_KEY: `${KEYS} ${QUOTES}`,
  MULTILINE_IMPLICIT_KEY: KEYS,
};

/** A mistake after which the rest of the file cannot be read. */
export class YamlError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export function reworded({ code, message, pos }: YAMLError, text: string): YamlError {
  if (code === 'RESOURCE_EXHAUSTION') return new YamlError(TOO_DEEP, pos[0]);
  // The first key sets the column for all others, so the library blames the first of those.
  const [, before = '', firstKey] = /^((?: *(?:#.*)?\n)*)( +\w+:)?/.exec(text)!;
  if (firstKey && /^\w+:/m.test(text))
    return new YamlError(
      `This is not valid YAML: the first key is indented. ${COLUMN}`,
      before.length,
    );
  if (message.includes('same column')) {
    // The library blames a key from the first of the empty lines and comments above it.
    const [above] = /^( *(#.*)?\n)*/.exec(text.slice(pos[0]))!;
    return new YamlError(`This is not valid YAML: ${message}. ${COLUMN}`, pos[0] + above.length);
  }
  const fix =
    FIXES[code] ??
    (/implicit/i.test(message)
      ? KEYS
      : `Check this line and the one above: the indentation, the brackets, and a colon and a space after each key. ${QUOTES}`);
  return new YamlError(`This is not valid YAML: ${message.slice(0, 200)}. ${fix}`, pos[0]);
}

/** The library stops at the first label that is a bare sign, and there is often a second. */
export function unquotedLabels(text: string): YamlError[] | undefined {
  const labels = [...text.matchAll(/(?<=^ +)(exact|partial|none): +([-*&!%@`?#,:])(?=\s|$)/gm)].map(
    ({ 1: key, 2: sign, index }) =>
      new YamlError(`Put quotes around this sign: ${key}: "${sign}"`, index),
  );
  return labels.length > 0 ? labels : undefined;
}

/** What the library throws about aliases and merges has no place. Nor has a stack overflow. */
export function asYamlError(error: unknown): YamlError {
  if (error instanceof YamlError) return error;
  const isOverflow = (error as Error).name === 'RangeError';
  return new YamlError(isOverflow ? TOO_DEEP : `This is not valid YAML: ${reasonOf(error)}.`, 0);
}
