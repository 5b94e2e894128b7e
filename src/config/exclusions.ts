import { SetupError, orThrow } from '../core/errors.js';
import { type Result, fail } from '../core/result.js';
import { counted, quoted } from '../core/text.js';
import type { Code } from '../parts/code.js';
import type { Line } from '../parts/line/line.js';
import { CodeParser } from '../parts/line/parse-code.js';
import { PEGS } from '../parts/peg/built-ins.js';
import type { Peg } from '../parts/peg/peg.js';
import { ENGLISH } from './catalogues.js';
import type { Config, UnreadExclusion } from './config.js';
import type { Path, Problem } from './yaml/problem.js';
import { builtInOf, isPath } from './slots.js';

/** A user types codes as the Line in force reads them. Saves hold the built-in pegs' keys. */
export type CodeSpelling = 'as typed' | 'by keys';

export interface ExclusionSource {
  readonly spelling: CodeSpelling;
  /** Whether the list is a preset's, whose codes are dropped if they do not fit the board. */
  readonly isInherited: boolean;
  readonly placeOf: (path: Path) => string;
}

type Board = Pick<Config, 'pegs' | 'colours' | 'blanks' | 'implementations'>;

export const BOARD_KEYS: readonly Path[] = [['pegs'], ['colours'], ['implementations', 'peg']];

/** A config is read before any plug-in loads, so this is the only Peg that it knows. */
export function builtInPeg(board: Board): Peg {
  return new PEGS[builtInOf(board, 'peg')]!(board);
}

/** Whether a plug-in has a say in how a row is typed. */
export function hasOwnSpelling({ implementations: { peg, line } }: Board): boolean {
  return isPath(peg.use) || isPath(line.use);
}

export function resolveExclusions(
  texts: readonly string[],
  board: Board,
  { spelling, isInherited, placeOf }: ExclusionSource,
  problems: Problem[],
): Pick<Config, 'exclude' | 'unreadExclusions'> {
  const waitsForPlugIn = spelling === 'as typed' && !isInherited && hasOwnSpelling(board);
  const codes = new Map<string, Code>();
  const unread: UnreadExclusion[] = [];
  const read = builtInReader(board);
  texts.map(String).forEach((text, index) => {
    const path = ['exclude', index];
    const code = readExclusion(text, board, read);
    if (code.ok) codes.set(String(code.value), code.value);
    if (waitsForPlugIn) unread.push({ text, place: placeOf(path) });
    else if (!code.ok && !isInherited)
      problems.push({ path, message: code.error, related: BOARD_KEYS });
  });
  return { exclude: [...codes.values()], ...(unread.length > 0 && { unreadExclusions: unread }) };
}

/** The config with its exclusions read by the Line in force, or else by the built-in one. */
export function withExclusionsRead({ unreadExclusions, ...config }: Config, line: Line): Config {
  if (!unreadExclusions) return config;
  const codes = unreadExclusions.map(({ text, place }) => {
    const inForce = readExclusion(text, config, (typed) => line.parse(typed));
    const builtIn = readExclusion(text, config, builtInReader(config));
    if (!inForce.ok && !builtIn.ok) throw new SetupError(place + inForce.error);
    return orThrow(inForce.ok ? inForce : builtIn);
  });
  return { ...config, exclude: [...new Map(codes.map((code) => [String(code), code])).values()] };
}

function builtInReader(board: Board): Line['parse'] {
  const parser = new CodeParser(builtInPeg(board), ENGLISH);
  return (text) => parser.parse(text, board.pegs);
}

function readExclusion(text: string, board: Board, read: Line['parse']): Result<Code> {
  const code = read(text);
  if (code.ok && code.value.length === board.pegs) return code;
  const cause = code.ok
    ? `It has ${counted(code.value.length, 'peg')}, and a row has ${board.pegs}.`
    : code.error;
  return fail(`Cannot exclude ${quoted(text)}. ${cause}`);
}
